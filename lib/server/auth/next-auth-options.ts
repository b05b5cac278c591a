import { cookies as responseCookies } from "next/headers";
import type { NextRequest } from "next/server";
import type { Account, User as Authorized, NextAuthOptions } from "next-auth";
import CredentialsProvider from "next-auth/providers/credentials";
import { PREFERENCE_COOKIES } from "@/lib/protocol/preferences";
import { visitedOrigin, visitorAddress } from "../http/origin";
import type { Services } from "../site/services";
import { SIGN_IN_COOKIE } from "./cookie-name";
import { outsideProviders } from "./outside-providers";
import type { User } from "./user";

/** The longest that browsers keep a cookie. A guest has nothing else to be known by. */
const COOKIE_LIFETIME_SECONDS = 400 * 24 * 60 * 60;

export function nextAuthOptions(services: Services, request: NextRequest): NextAuthOptions {
  const { accounts, credentials, passwords, limits, settings, log } = services;
  const cookies = request.headers.get("cookie") ?? undefined;
  const address = visitorAddress(request.headers);
  const secure = visitedOrigin(request.headers).startsWith("https:");
  const cookieOptions = { httpOnly: true, sameSite: "lax", path: "/", secure } as const;

  async function userFor(authorized: Authorized, account: Account): Promise<User> {
    if (account.type === "credentials") return authorized as User;
    const issuer = account.provider === "oidc" ? settings.oidc?.issuer : account.provider;
    return accounts.forExternal(`${issuer}`, account.providerAccountId, authorized.name ?? "");
  }

  /** Ends the sign-in that this browser had, and opens the new one. */
  async function switchTo(user: User): Promise<string> {
    const former = await credentials.byCookies(cookies);
    const wantsGames = request.cookies.get(PREFERENCE_COOKIES.bringGames)?.value === "yes";
    if (former?.user.kind === "guest" && user.kind === "account" && wantsGames) {
      await accounts.absorb(former.user, user);
    }
    if (former?.user.id === user.id) return former.credentialId;
    if (former) await credentials.revoke(former.credentialId);
    if (user.kind === "account") {
      const known = { ...cookieOptions, path: "/api/auth", maxAge: COOKIE_LIFETIME_SECONDS };
      (await responseCookies()).set({ ...known, ...passwords.knownBrowserCookie(user.id) });
    }
    return credentials.openSignIn(user.id);
  }

  return {
    secret: credentials.cookieSecret,
    session: { strategy: "jwt", maxAge: COOKIE_LIFETIME_SECONDS },
    cookies: { sessionToken: { name: SIGN_IN_COOKIE, options: cookieOptions } },
    pages: { signIn: "/signin", error: "/signin" },
    logger: { error: (code) => log.warn({ code }, "A sign-in failed."), warn() {} },
    providers: [
      CredentialsProvider({
        id: "guest",
        credentials: {},
        async authorize() {
          const caller = await credentials.byCookies(cookies);
          if (caller) return caller.user;
          await limits.spend("guests", address);
          return accounts.createGuest();
        },
      }),
      CredentialsProvider({
        id: "password",
        credentials: { name: {}, password: {} },
        authorize: (given) =>
          passwords.check({
            name: `${given?.name}`,
            password: `${given?.password}`,
            address,
            cookies,
          }),
      }),
      CredentialsProvider({
        id: "link",
        credentials: { secret: {} },
        authorize: async (given) => (await credentials.byLink(`${given?.secret}`))?.user ?? null,
      }),
      ...outsideProviders(settings),
    ],
    callbacks: {
      // The cookie holds only the id of a Credential row, so that a sign-in can be ended.
      async jwt({ token, user, account }) {
        if (user && account) return { sub: await switchTo(await userFor(user, account)) };
        const caller = await credentials.bySignInId(token.sub ?? "");
        if (!caller) throw new Error("This sign-in has ended.");
        return { sub: token.sub, name: caller.user.name };
      },
    },
    events: {
      async signOut({ token }) {
        if (token?.sub) await credentials.revoke(token.sub);
      },
    },
  };
}
