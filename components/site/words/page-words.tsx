import type { ReactNode } from "react";
import { useMessages } from "#use-translator";
import pageSections from "@/lib/words/generated/page-sections.json";
import { WordsProvider } from "./words-provider";

/** Sends the browser the sections that a page's client components use, in the reader's language. */
export function PageWords({
  page,
  children,
}: {
  page: keyof typeof pageSections;
  children: ReactNode;
}): ReactNode {
  const { sections: all, translator } = useMessages();
  // The list is made at the start, so in development it would miss what is written afterwards.
  const sections = process.env.NODE_ENV === "development" ? Object.keys(all) : pageSections[page];
  const chosen = Object.fromEntries(sections.map((section) => [section, all[section] ?? {}]));
  return (
    <WordsProvider locale={translator.locale} sections={chosen}>
      {children}
    </WordsProvider>
  );
}
