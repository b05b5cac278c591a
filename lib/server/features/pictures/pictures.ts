import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Limits, Rate } from "@/lib/server/platform/limits";
import { Refused } from "@/lib/server/platform/refused";
import { inEnglish } from "@/lib/words/english";

const PICTURES_KEPT = 200;
export const NEW_PICTURES: Rate = { of: "new_pictures", most: 120, seconds: 60 };

/**
 * sharp draws on its own threads, so no game waits for a picture. Pages must not import it: Next
 * would reach it through a link in its build, which `npm pack` drops.
 */
export class Pictures {
  readonly #drawn = new LRUCache<string, Promise<Uint8Array>>({ max: PICTURES_KEPT });

  constructor(private readonly limits: Limits) {}

  /** Only a picture that is not kept counts against the address that asks for it. */
  async respond(svg: string, address: string): Promise<Response> {
    const key = createHash("sha256").update(svg).digest("hex");
    try {
      if (!this.#drawn.has(key)) await this.limits.spend(NEW_PICTURES, address);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const headers = { "Retry-After": `${error.problem.retryAfter}` };
      return new Response(inEnglish(error.problem), { status: 429, headers });
    }
    const drawing = this.#drawn.get(key) ?? toPng(svg);
    this.#drawn.set(key, drawing);
    drawing.catch(() => this.#drawn.delete(key));
    const headers = { "Content-Type": "image/png", "Cache-Control": "public, max-age=3600" };
    return new Response(new Uint8Array(await drawing), { headers });
  }
}

async function toPng(svg: string): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  return sharp(Buffer.from(svg)).png().toBuffer();
}
