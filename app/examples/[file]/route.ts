import { services } from "@/lib/server/main/handover";

interface Context {
  params: Promise<{ file: string }>;
}

export async function GET(_: Request, { params }: Context): Promise<Response> {
  const text = await services().bots.readExample((await params).file);
  return new Response(text ?? "There is no such example.", { status: text ? 200 : 404 });
}
