"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useContext, useEffect, useMemo } from "react";
import { type Parsed, translatorFor } from "@/lib/words/translator";
import { WordsContext } from "@/lib/words/use-translator";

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
    return { sections: all, translator: translatorFor(locale, all) };
  }, [outer, locale, sections]);

  // The frame outlives its pages, so it misses a language that was picked in another tab.
  const isMixed = outer !== null && outer.translator.locale !== locale;
  const router = useRouter();
  useEffect(() => void (isMixed && router.refresh()), [isMixed, router]);

  return <WordsContext value={messages}>{children}</WordsContext>;
}
