import { chartsOf } from "@/components/board/chart";
import { pictureResponse } from "@/components/preview/picture";
import { services } from "@/lib/server/site/handover";

interface Context {
  params: Promise<{ id: string }>;
}

/** Always the spectator's view, whoever asks, since a picture is passed on and cached. */
export async function GET(_: Request, { params }: Context): Promise<Response> {
  const snapshot = await services().games.snapshot((await params).id, null);
  if (!snapshot) return new Response("There is no such game.", { status: 404 });
  return pictureResponse(chartsOf(snapshot.view), services().toPng);
}
