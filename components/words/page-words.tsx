import type { ReactNode } from "react";
import { parsedEnglish } from "@/lib/words/english";
import type { Section } from "@/lib/words/words";
import { WordsProvider } from "./words-provider";

/** Sends the browser the sections of the catalogue that a page's client components use. */
export function PageWords({
  sections,
  children,
}: {
  sections: readonly Section[];
  children: ReactNode;
}): ReactNode {
  const chosen = Object.fromEntries(
    sections.map((section) => [section, parsedEnglish[section] ?? {}]),
  );
  return <WordsProvider sections={chosen}>{children}</WordsProvider>;
}
