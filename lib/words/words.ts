import { createTranslator } from "use-intl/core";
import type { Catalogue } from "./en";

export type Section = keyof Catalogue;

/** Gives the message with a key of the form "section.name". Keys and values are type-checked. */
export type Words = ReturnType<typeof createTranslator<Catalogue>> & { readonly locale: string };

const LOCALE = "en-GB";

/** A page holds only some sections. A test checks that they are those which it can ask for. */
export function createWords(sections: Partial<Catalogue>): Words {
  const translator = createTranslator({ locale: LOCALE, messages: sections as Catalogue });
  return Object.assign(translator, { locale: LOCALE });
}

/** A message that is chosen while the program runs, such as by an error's code. */
export function wordByKey(
  t: Words,
  key: string,
  values: Readonly<Record<string, string | number>>,
): string | null {
  const untyped: ReturnType<typeof createTranslator> = t as never;
  // A key can lead through a message into what every string has, such as `match`.
  const isMessage = untyped.has(key) && typeof untyped.raw(key) === "string";
  return isMessage ? untyped(key, values) : null;
}
