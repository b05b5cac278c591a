import type { Chart } from "../board/chart";
import { Poster } from "./poster";

/** For route handlers. */
export async function pictureResponse(
  charts: readonly [Chart, Chart],
  toPng: (svg: string) => Promise<Uint8Array>,
): Promise<Response> {
  // Next refuses a static import of this in server code.
  const { renderToStaticMarkup } = await import("react-dom/server");
  const png = await toPng(renderToStaticMarkup(<Poster charts={charts} />));
  const headers = { "Content-Type": "image/png", "Cache-Control": "public, max-age=3600" };
  return new Response(new Uint8Array(png), { headers });
}
