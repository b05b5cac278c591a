"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useContext, useEffect, useMemo } from "react";
import { WordsContext } from "@/lib/words/use-words";
import { createWords, type Parsed } from "@/lib/words/words";

interface Props {
  readonly locale: string;
  readonly sections: Parsed;
  readonly children: ReactNode;
}

/** Adds to the sections that the page around it already has. */
export function WordsProvider({ locale, sections, children }: Props): ReactNode {
  const outer = useContext(WordsContext);
  const messages = useMemo(() => {
    const all = { ...outer?.sections, ...sections };
    return { sections: all, words: createWords(locale, all) };
  }, [outer, locale, sections]);

  // The frame outlives its pages, so it misses a language that was picked in another tab.
  const isMixed = outer !== null && outer.words.locale !== locale;
  const router = useRouter();
  useEffect(() => void (isMixed && router.refresh()), [isMixed, router]);

  return <WordsContext value={messages}>{children}</WordsContext>;
}
