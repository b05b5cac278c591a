import type { ReactNode } from "react";
import { useMessages } from "#use-translator";
import type { Section } from "@/lib/words/translator";
import { WordsProvider } from "./words-provider";

/** Sends the browser the sections that a page's client components use, in the reader's language. */
export function PageWords({
  sections,
  children,
}: {
  sections: readonly Section[];
  children: ReactNode;
}): ReactNode {
  const { sections: all, translator } = useMessages();
  const chosen = Object.fromEntries(sections.map((section) => [section, all[section] ?? {}]));
  return (
    <WordsProvider locale={translator.locale} sections={chosen}>
      {children}
    </WordsProvider>
  );
}
