import sharp from "sharp";
import type { Chart } from "../board/chart";
import { Poster } from "./poster";

/** For route handlers. sharp draws on its own threads, so no game waits for a picture. */
export async function pictureResponse(charts: readonly [Chart, Chart]): Promise<Response> {
  // Next refuses a static import of this in server code.
  const { renderToStaticMarkup } = await import("react-dom/server");
  const svg = new TextEncoder().encode(renderToStaticMarkup(<Poster charts={charts} />));
  const png = await sharp(svg).png().toBuffer();
  const headers = { "Content-Type": "image/png", "Cache-Control": "public, max-age=3600" };
  return new Response(new Uint8Array(png), { headers });
}
