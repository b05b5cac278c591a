import { displaysOf } from "@/components/board/display/display-of";
import { Poster } from "@/components/site/preview/poster";
import { pngResponse } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { inEnglish } from "@/lib/words/english";

interface Context {
  params: Promise<{ id: string }>;
}

/** Always the spectator's view, whoever asks, since a picture is passed on and cached. */
export async function GET(_: Request, { params }: Context): Promise<Response> {
  const snapshot = await services().games.snapshot((await params).id, null);
  if (!snapshot) return new Response(inEnglish({ code: "unknown_game" }), { status: 404 });
  return pngResponse(<Poster displays={displaysOf(snapshot.view)} />);
}
