import { parseCookie } from "cookie";
import { parseAccept } from "hono/utils/accept";
import { PREFERENCE_COOKIES } from "@/lib/protocol/preferences";
import { LANGUAGES } from "./languages";
import { PSEUDO_CODE } from "./pseudo";

const isOffered = (code: string | null | undefined): code is string =>
  Object.hasOwn(LANGUAGES, code ?? "");

const inCookie = (headers: Headers): string | undefined =>
  parseCookie(headers.get("cookie") ?? "")[PREFERENCE_COOKIES.language];

/** What was picked from the menu in this browser, if anything. */
export function pickedLanguage(headers: Headers): string | undefined {
  return [inCookie(headers)].find(isOffered);
}

/** The player's own choice comes first, then this browser's, then its preferences in their order. */
export function chooseLanguage(headers: Headers, playersChoice?: string | null): string {
  if (inCookie(headers) === PSEUDO_CODE) return PSEUDO_CODE;
  const preferred = parseAccept(headers.get("accept-language") ?? "")
    .filter(({ q }) => q > 0)
    .map(({ type }) => type.toLowerCase().split(/[-_]/)[0]);
  return [playersChoice, pickedLanguage(headers), ...preferred].find(isOffered) ?? "en";
}
