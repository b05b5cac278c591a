import { use } from "react";
import type { PageMessages } from "@/lib/words/use-words";
import type { Words } from "@/lib/words/words";
import { currentWording } from "./current-request";

// Server components have no context, so package.json gives them these under "#use-words".

export function useWords(): Words {
  return useMessages().words;
}

export function useMessages(): PageMessages {
  return use(currentWording());
}
