"use client";

import { type ReactNode, useContext, useMemo } from "react";
import { WordsContext } from "@/lib/words/use-words";
import { createWords, type Parsed } from "@/lib/words/words";

/** Adds to the sections that the page around it already has. */
export function WordsProvider({
  sections,
  children,
}: {
  sections: Parsed;
  children: ReactNode;
}): ReactNode {
  const outer = useContext(WordsContext)?.sections;
  const messages = useMemo(() => {
    const all = { ...outer, ...sections };
    return { sections: all, words: createWords("en-GB", all) };
  }, [outer, sections]);
  return <WordsContext value={messages}>{children}</WordsContext>;
}
