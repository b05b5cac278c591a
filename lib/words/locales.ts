import { parsedEnglish } from "./english";
import { LANGUAGES } from "./languages";
import { parseMessages } from "./parse";
import { accented, PSEUDO_CODE, PSEUDO_LOCALE } from "./pseudo";
import { type Parsed, type Translator, translatorFor } from "./translator";

/** One language, ready for the server to use and to send parts of. */
export interface Locale {
  readonly code: string;
  readonly direction: "ltr" | "rtl";
  readonly sections: Parsed;
  readonly translator: Translator;
}

const locales = new Map<string, Promise<Locale>>();

/** A catalogue is read when its first reader comes. An unknown code gives English. */
export function localeFor(code: string, siteName?: string): Promise<Locale> {
  const key = `${code} ${siteName ?? ""}`;
  const prepared = locales.get(key) ?? (siteName ? prepareNamed(code, siteName) : prepare(code));
  locales.set(key, prepared);
  return prepared;
}

async function prepareNamed(code: string, siteName: string): Promise<Locale> {
  const plain = await localeFor(code);
  const sections = {
    ...plain.sections,
    common: { ...(plain.sections.common as Parsed), siteName },
  };
  return { ...plain, sections, translator: translatorFor(plain.translator.locale, sections) };
}

async function prepare(code: string): Promise<Locale> {
  if (code === PSEUDO_CODE) return wordingOf(code, PSEUDO_LOCALE, accented(parsedEnglish));
  const language = LANGUAGES[code];
  if (!language) return localeFor("en");
  const own = code === "en" ? {} : parseMessages((await language.load()).catalogue);
  return wordingOf(code, language.locale, { ...parsedEnglish, ...own }, language.isRightToLeft);
}

function wordingOf(code: string, locale: string, sections: Parsed, isRightToLeft = false): Locale {
  const direction = isRightToLeft ? "rtl" : "ltr";
  return { code, direction, sections, translator: translatorFor(locale, sections) };
}
