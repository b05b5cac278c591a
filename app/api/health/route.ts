import { services } from "@/lib/server/main/handover";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const ok = await services().isHealthy();
  return Response.json({ ok }, { status: ok ? 200 : 503 });
}
