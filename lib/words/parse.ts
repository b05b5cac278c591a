import compile from "@eloqnt/icu-minify/compile";
import type { Parsed } from "./translator";

export type Messages = { readonly [name: string]: string | Messages };

/** For the server alone. The parser's objects have no prototype, and React sends only plain ones. */
export function parseMessages(messages: Messages): Parsed {
  return Object.fromEntries(
    Object.entries(messages).map(([name, entry]) => [
      name,
      typeof entry === "string" ? structuredClone(compile(entry)) : parseMessages(entry),
    ]),
  );
}
