import { services } from "@/lib/server/main/handover";
import { english } from "@/lib/words/english";

interface Context {
  params: Promise<{ file: string }>;
}

export async function GET(_: Request, { params }: Context): Promise<Response> {
  const text = await services().bots.readExample((await params).file);
  return new Response(text ?? english("notFound.example"), { status: text ? 200 : 404 });
}
