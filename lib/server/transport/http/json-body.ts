import { refused } from "@/lib/server/platform/refused";

export const LARGEST_MESSAGE_BYTES = 16 * 1024;

/** Reads JSON whatever the content type says. No body at all reads as an empty object. */
export async function readJsonBody(request: Request): Promise<unknown> {
  return (await readJson(request)).value;
}

/** The text is kept because writing the value out again would change it: 1e999 becomes null. */
export async function readJson(request: Request): Promise<{ text: string; value: unknown }> {
  const sent = await readText(request);
  const text = sent.trim() === "" ? "{}" : sent;
  try {
    return { text, value: JSON.parse(text) };
  } catch (error) {
    const [, position] = / at position (\d+)/.exec(`${error}`) ?? [];
    const brace = "}";
    throw refused(
      "malformed_json",
      position ? { why: "at_position", position, brace } : { why: "somewhere", brace },
    );
  }
}

async function readText({ body }: Request): Promise<string> {
  if (!body) return "";
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > LARGEST_MESSAGE_BYTES) {
      throw refused("too_large", { most: LARGEST_MESSAGE_BYTES });
    }
    chunks.push(read.value);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
