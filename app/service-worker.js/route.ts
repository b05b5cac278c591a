import { services } from "@/lib/server/main/handover";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const headers = { "Content-Type": "text/javascript", "Cache-Control": "no-cache" };
  return new Response(await services().offline.serviceWorker(), { headers });
}
