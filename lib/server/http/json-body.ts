import { Refused } from "../refused";

export const LARGEST_MESSAGE_BYTES = 16 * 1024;

/** Reads JSON whatever the content type says. No body at all reads as an empty object. */
export async function readJsonBody(request: Request): Promise<unknown> {
  const text = await readText(request);
  if (text.trim() === "") return {};
  try {
    return JSON.parse(text);
  } catch (error) {
    const [place = ""] = / at position \d+/.exec(`${error}`) ?? [];
    const advice = "Names and text need double quotes, and no comma may come before } or ].";
    throw new Refused("malformed_json", `The body is not valid JSON${place}. ${advice}`);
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
      throw new Refused("too_large", `A body may have at most ${LARGEST_MESSAGE_BYTES} bytes.`);
    }
    chunks.push(read.value);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
