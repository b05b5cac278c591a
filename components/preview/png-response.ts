import type { ReactNode } from "react";

/** For route handlers. `drawing` is an SVG element. */
export async function pngResponse(
  drawing: ReactNode,
  toPng: (svg: string) => Promise<Uint8Array>,
): Promise<Response> {
  // Next refuses a static import of this in server code.
  const { renderToStaticMarkup } = await import("react-dom/server");
  const png = await toPng(renderToStaticMarkup(drawing));
  const headers = { "Content-Type": "image/png", "Cache-Control": "public, max-age=3600" };
  return new Response(new Uint8Array(png), { headers });
}
