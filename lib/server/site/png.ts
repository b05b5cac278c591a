/**
 * sharp draws on its own threads, so no game waits for a picture. Pages must not import it: Next
 * would reach it through a link in its build, which `npm pack` drops.
 */
export async function toPng(svg: string): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  return sharp(Buffer.from(svg)).png().toBuffer();
}
