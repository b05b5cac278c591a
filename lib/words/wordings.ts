import { parsedEnglish } from "./english";
import { LANGUAGES } from "./languages";
import { parseMessages } from "./parse";
import { accented, PSEUDO_CODE, PSEUDO_LOCALE } from "./pseudo";
import { createWords, type Parsed, type Words } from "./words";

/** One language, ready for the server to use and to send parts of. */
export interface Wording {
  readonly code: string;
  readonly direction: "ltr" | "rtl";
  readonly sections: Parsed;
  readonly words: Words;
}

const wordings = new Map<string, Promise<Wording>>();

/** A catalogue is read when its first reader comes. An unknown code gives English. */
export function wordingIn(code: string, siteName?: string): Promise<Wording> {
  const key = `${code} ${siteName ?? ""}`;
  const wording = wordings.get(key) ?? (siteName ? prepareNamed(code, siteName) : prepare(code));
  wordings.set(key, wording);
  return wording;
}

async function prepareNamed(code: string, siteName: string): Promise<Wording> {
  const plain = await wordingIn(code);
  const sections = {
    ...plain.sections,
    common: { ...(plain.sections.common as Parsed), siteName },
  };
  return { ...plain, sections, words: createWords(plain.words.locale, sections) };
}

async function prepare(code: string): Promise<Wording> {
  if (code === PSEUDO_CODE) return wordingOf(code, PSEUDO_LOCALE, accented(parsedEnglish));
  const language = LANGUAGES[code];
  if (!language) return wordingIn("en");
  const own = code === "en" ? {} : parseMessages((await language.load()).catalogue);
  return wordingOf(code, language.locale, { ...parsedEnglish, ...own }, language.isRightToLeft);
}

function wordingOf(code: string, locale: string, sections: Parsed, isRightToLeft = false): Wording {
  const direction = isRightToLeft ? "rtl" : "ltr";
  return { code, direction, sections, words: createWords(locale, sections) };
}
