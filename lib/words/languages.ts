import type { Translation } from "./en";

export interface Language {
  /** In itself. */
  readonly name: string;
  /** For numbers, dates, lists and plurals. */
  readonly locale: string;
  readonly isRightToLeft?: boolean;
  load(): Promise<{ readonly catalogue: Translation }>;
}

/** By the code that `Accept-Language` and the `lang` attribute use. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  en: { name: "English", locale: "en-GB", load: () => import("./en") },
  es: { name: "Español", locale: "es", load: () => import("./translations/es") },
  de: { name: "Deutsch", locale: "de", load: () => import("./translations/de") },
  fr: { name: "Français", locale: "fr", load: () => import("./translations/fr") },
  ru: { name: "Русский", locale: "ru", load: () => import("./translations/ru") },
  zh: { name: "简体中文", locale: "zh-CN", load: () => import("./translations/zh") },
  // Western digits, as in the names of cells.
  ar: {
    name: "العربية",
    locale: "ar-u-nu-latn",
    isRightToLeft: true,
    load: () => import("./translations/ar"),
  },
};

export const LANGUAGE_NAMES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]),
);
