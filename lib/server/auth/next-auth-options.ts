import type { NextAuthOptions } from "next-auth";
import CredentialsProvider from "next-auth/providers/credentials";
import type { Services } from "../site/services";
import { SIGN_IN_COOKIE } from "./cookie-name";

/** The longest that browsers keep a cookie. A guest has nothing else to be known by. */
const COOKIE_LIFETIME_SECONDS = 400 * 24 * 60 * 60;

export function nextAuthOptions(
  { accounts, credentials, log }: Services,
  secure: boolean,
): NextAuthOptions {
  return {
    secret: credentials.cookieSecret,
    session: { strategy: "jwt", maxAge: COOKIE_LIFETIME_SECONDS },
    cookies: {
      sessionToken: {
        name: SIGN_IN_COOKIE,
        options: { httpOnly: true, sameSite: "lax", path: "/", secure },
      },
    },
    pages: { signIn: "/signin", error: "/signin" },
    logger: { error: (code) => log.warn({ code }, "A sign-in failed."), warn() {} },
    providers: [
      CredentialsProvider({
        id: "guest",
        credentials: {},
        async authorize(_, request) {
          const caller = await credentials.byCookies(request.headers?.cookie);
          return caller?.user ?? accounts.createGuest();
        },
      }),
      CredentialsProvider({
        id: "password",
        credentials: { name: {}, password: {} },
        authorize: (given) =>
          accounts.checkPassword(String(given?.name ?? ""), String(given?.password ?? "")),
      }),
      CredentialsProvider({
        id: "link",
        credentials: { secret: {} },
        authorize: async (given) => (await credentials.byLink(String(given?.secret)))?.user ?? null,
      }),
    ],
    callbacks: {
      // The cookie holds only the id of a Credential row, so that a sign-in can be ended.
      async jwt({ token, user }) {
        if (user) return { sub: await credentials.openSignIn(user.id) };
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
