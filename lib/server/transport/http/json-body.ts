import { refused } from "@/lib/server/platform/refused";

export const LARGEST_MESSAGE_BYTES = 16 * 1024;

export type Body = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Reads JSON whatever the content type says. No body at all reads as an empty object. */
export async function readJson(body: Body): Promise<unknown> {
  const text = await readText(body);
  try {
    return JSON.parse(text.trim() === "" ? "{}" : text);
  } catch (error) {
    throw refused("malformed_json", { reason: `${Object(error).message}`, brace: "}" });
  }
}

async function readText(body: Body): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > LARGEST_MESSAGE_BYTES) throw refused("too_large", { most: LARGEST_MESSAGE_BYTES });
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
