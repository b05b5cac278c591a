import { createContext, useContext } from "react";
import type { Parsed, Translator } from "./translator";

export interface PageMessages {
  readonly sections: Parsed;
  readonly translator: Translator;
}

export const WordsContext = createContext<PageMessages | null>(null);

// Import these from "#use-translator", which serves server components too.

export function useTranslator(): Translator {
  return useMessages().translator;
}

export function useMessages(): PageMessages {
  const messages = useContext(WordsContext);
  if (!messages) throw new Error("PageWords is missing.");
  return messages;
}
