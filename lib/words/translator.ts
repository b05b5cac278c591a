import format from "@eloqnt/icu-minify/format";
import { createElement, Fragment, type ReactNode } from "react";
import type { createTranslator } from "use-intl/core";
import type { Catalogue } from "./en";

/** Messages that the server has parsed, so that no page loads a parser. Plain text is its own parsed form. */
export type Parsed = { readonly [name: string]: Parameters<typeof format>[0] | Parsed };

type Translate = ReturnType<typeof createTranslator<Catalogue>>;

/** Gives the message with a key of the form "section.name". Keys and values are type-checked. */
export type Translator = Translate & { readonly locale: string };

type Values = Parameters<typeof format<ReactNode>>[2];

const formats = { number: { percent: { style: "percent" } } } as const;

const formatters = {
  getNumberFormat: kept(Intl.NumberFormat),
  getDateTimeFormat: kept(Intl.DateTimeFormat),
  getPluralRules: kept(Intl.PluralRules),
};

/** Making one of these takes far longer than using it. */
function kept<Given extends unknown[], Made>(
  Maker: new (...given: Given) => Made,
): (...given: Given) => Made {
  const made = new Map<string, Made>();
  return (...given) => {
    const key = JSON.stringify(given);
    return made.get(key) ?? (made.set(key, new Maker(...given)).get(key) as Made);
  };
}

/** A page holds only some sections. A test checks that they are those which it can ask for. */
export function translatorFor(locale: string, sections: Parsed): Translator {
  function messageAt(key: string): Parameters<typeof format>[0] | undefined {
    // A key can lead through a message into what every string or list has, such as `length`.
    const found = key
      .split(".")
      .reduce<unknown>(
        (within, name) => (isMessage(within) ? undefined : Object(within)[name]),
        sections,
      );
    return isMessage(found) ? found : undefined;
  }

  function word(key: string, values?: Values): ReactNode {
    const message = messageAt(key);
    if (message === undefined) throw new Error(`This page has no message ${key}.`);
    const parts = format<ReactNode>(message, locale, values, { formats, formatters });
    return Array.isArray(parts) ? createElement(Fragment, null, ...parts) : parts;
  }

  const has = (key: string): boolean => messageAt(key) !== undefined;
  return Object.assign(word, { locale, has, rich: word, markup: word }) as unknown as Translator;
}

function isMessage(entry: unknown): entry is Parameters<typeof format>[0] {
  return typeof entry === "string" || Array.isArray(entry);
}

/** A message that is chosen while the program runs, such as by an error's code. */
export function wordByKey(
  t: Translator,
  key: string,
  values: Readonly<Record<string, string | number>>,
): string | null {
  const untyped: ReturnType<typeof createTranslator> = t as never;
  return untyped.has(key) ? untyped(key, values) : null;
}
