import { parseCookie, stringifySetCookie } from "cookie";
import { decode, encode, type JWT } from "next-auth/jwt";
import { PREFERENCE_COOKIES } from "@/lib/protocol/preferences";
import { DAY_SECONDS } from "@/lib/rules";

/** One name for HTTP and HTTPS, since a site can be reached by both. */
export const SIGN_IN_COOKIE = "battleship.sign-in";

/** The longest that browsers keep a cookie. A guest has nothing else to be known by. */
export const COOKIE_LIFETIME_SECONDS = 400 * DAY_SECONDS;

export function cookieOptions(origin: string) {
  const secure = origin.startsWith("https:");
  const maxAge = COOKIE_LIFETIME_SECONDS;
  return { httpOnly: true, sameSite: "lax", path: "/", secure, maxAge } as const;
}

export function claimsIn(cookieHeader: string | undefined, secret: string): Promise<JWT | null> {
  const token = parseCookie(cookieHeader ?? "")[SIGN_IN_COOKIE];
  return decode({ token, secret }).catch(() => null);
}

/** The `Set-Cookie` lines that start a browser's cookies afresh. It needs no database. */
export async function renewCookies(
  cookieHeader: string | undefined,
  secret: string,
  origin: string,
): Promise<string[]> {
  const options = cookieOptions(origin);
  const cookies = parseCookie(cookieHeader ?? "");
  // Safari keeps what a script has set for a week, and what a server has set for as long as asked.
  const { options: lobby, theme, language } = PREFERENCE_COOKIES;
  const lines = [lobby, theme, language].flatMap((name) => {
    const value = cookies[name];
    return value
      ? stringifySetCookie({ ...options, name, value, httpOnly: false, secure: false })
      : [];
  });
  const claims = await claimsIn(cookieHeader, secret);
  // Only once a day, since a late answer could undo a sign-in in another tab.
  const secondsLeft = Number(claims?.exp) - Date.now() / 1000;
  if (!claims || secondsLeft > COOKIE_LIFETIME_SECONDS - DAY_SECONDS) return lines;
  const value = await encode({ token: { sub: claims.sub }, secret, maxAge: options.maxAge });
  return [...lines, stringifySetCookie({ ...options, name: SIGN_IN_COOKIE, value })];
}
