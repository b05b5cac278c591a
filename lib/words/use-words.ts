import { createContext, useContext } from "react";
import type { Parsed, Words } from "./words";

export interface PageMessages {
  readonly sections: Parsed;
  readonly words: Words;
}

export const WordsContext = createContext<PageMessages | null>(null);

// Import these from "#use-words", which serves server components too.

export function useWords(): Words {
  return useMessages().words;
}

export function useMessages(): PageMessages {
  const messages = useContext(WordsContext);
  if (!messages) throw new Error("PageWords is missing.");
  return messages;
}
