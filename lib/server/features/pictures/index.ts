import type { Needs } from "@/lib/server/games";
import { Pictures } from "./pictures";

/** Link previews and icons. */
export function startPictures({ limits }: Needs<"limits">): Pictures {
  return new Pictures(limits);
}
