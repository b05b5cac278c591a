import { english } from "./english";
import type { Words } from "./words";

/** Server components have no context, so package.json gives them this under "#use-words". */
export function useWords(): Words {
  return english;
}
