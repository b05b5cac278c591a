import { cookies as responseCookies } from "next/headers";
import type { NextRequest } from "next/server";
import type { Account, User as Authorized, NextAuthOptions } from "next-auth";
import CredentialsProvider from "next-auth/providers/credentials";
import { z } from "zod";
import { guestName } from "@/lib/protocol/names";
import { isSheltered } from "@/lib/protocol/players";
import { PREFERENCE_COOKIES } from "@/lib/protocol/preferences";
import type { Needs } from "@/lib/server/games";
import { parse, refused } from "@/lib/server/platform/refused";
import { reasonOf } from "@/lib/server/platform/start-error";
import type { User } from "@/lib/server/platform/users";
import {
  COOKIE_LIFETIME_SECONDS,
  cookieOptions,
  SIGN_IN_COOKIE,
} from "@/lib/server/transport/cookies";
import { visitedOrigin, visitorAddress } from "@/lib/server/transport/http/origin";
import { pickedLanguage } from "@/lib/words/choose-language";
import type { Accounts, Admit } from "./accounts";
import { playerOfCard } from "./cards";
import { issuerOf, outsideProviders } from "./outside-providers";
import type { Passwords } from "./passwords";
import { NEW_PLAYERS } from "./rates";

export interface SignInServices extends Needs<"credentials" | "limits" | "settings" | "log"> {
  readonly accounts: Accounts;
  readonly passwords: Passwords;
  /** For the holder of an invitation's code, or for someone who came through an outside provider. */
  admitWith(invitation: string | undefined, provider?: string): Admit;
  adoptLanguage(userId: string, language: string | undefined): Promise<void>;
}

/** next-auth passes on only an error's message. Next's copy of `Refused` is not the services'. */
function withProblemAsMessage(error: unknown): never {
  const isRefusal = error instanceof Error && "problem" in error;
  throw isRefusal ? new Error(JSON.stringify(error.problem)) : error;
}

export function nextAuthOptions(services: SignInServices, request: NextRequest): NextAuthOptions {
  const { accounts, credentials, passwords, limits, settings, log } = services;
  const cookies = request.headers.get("cookie") ?? undefined;
  const address = visitorAddress(request.headers);
  const origin = visitedOrigin(request.headers);
  const { maxAge: _, ...sessionCookie } = cookieOptions(origin);

  async function userFor(authorized: Authorized, account: Account): Promise<User> {
    if (account.type === "credentials") return authorized as User;
    const issuer = issuerOf(account.provider, settings);
    const former = (await credentials.byCookies(cookies))?.user;
    const guestId = former?.kind === "guest" ? former.id : undefined;
    const invitation = request.cookies.get(PREFERENCE_COOKIES.invitation)?.value;
    const admit = services.admitWith(invitation, account.provider);
    return accounts.forExternal(
      issuer,
      account.providerAccountId,
      authorized.name ?? "",
      guestId,
      admit,
    );
  }

  /** Ends the sign-in that this browser had, and opens the new one. */
  async function switchTo(user: User): Promise<string> {
    const former = await credentials.byCookies(cookies);
    const wantsGames = request.cookies.get(PREFERENCE_COOKIES.bringGames)?.value === "yes";
    if (former?.user.id === user.id) return former.credentialId;
    // A guest's games and friends would bring strangers to a child.
    if (former?.user.kind === "guest" && wantsGames && !former.banReason && !isSheltered(user))
      await accounts.absorb(former.user, user);
    if (former) await credentials.revoke(former.credentialId);
    if (user.kind === "account") {
      (await responseCookies()).set(passwords.knownBrowserCookie(user.id, origin));
    }
    // On a shared tablet the language may be the last child's.
    if (!isSheltered(user)) await services.adoptLanguage(user.id, pickedLanguage(request.headers));
    return credentials.openSignIn(user.id);
  }

  return {
    secret: credentials.cookieSecret,
    session: { strategy: "jwt", maxAge: COOKIE_LIFETIME_SECONDS },
    cookies: { sessionToken: { name: SIGN_IN_COOKIE, options: sessionCookie } },
    pages: { signIn: "/signin", error: "/signin" },
    logger: {
      error(code, details) {
        const reason = reasonOf(details instanceof Error ? details : details.error);
        log.warn({ code, reason }, "A sign-in failed.");
      },
      warn() {},
    },
    providers: [
      CredentialsProvider({
        id: "guest",
        credentials: { name: {} },
        async authorize(given) {
          const caller = await credentials.byCookies(cookies);
          if (caller) return caller.user;
          if (settings.membersOnly) withProblemAsMessage(refused("members_only", {}));
          return limits
            .spend(NEW_PLAYERS, address)
            .then(() =>
              accounts.createGuest(parse(z.object({ name: guestName.optional() }), given).name),
            )
            .catch(withProblemAsMessage);
        },
      }),
      CredentialsProvider({
        id: "password",
        credentials: { name: {}, password: {} },
        authorize: (given) =>
          passwords
            .check({
              name: `${given?.name}`,
              password: `${given?.password}`,
              address,
              cookies,
            })
            .catch(withProblemAsMessage),
      }),
      CredentialsProvider({
        id: "link",
        credentials: { secret: {} },
        authorize: async (given) =>
          settings.membersOnly
            ? null
            : ((await credentials.byLink(`${given?.secret}`))?.user ?? null),
      }),
      CredentialsProvider({
        id: "card",
        credentials: { code: {} },
        authorize: (given) =>
          playerOfCard(services, `${given?.code}`, address).then(
            ({ user }) => user,
            withProblemAsMessage,
          ),
      }),
      ...outsideProviders(settings),
    ],
    callbacks: {
      // The cookie holds only the id of a Credential row, so that a sign-in can be ended.
      async jwt({ token, user, account }) {
        if (user && account) return { sub: await switchTo(await userFor(user, account)) };
        // next-auth deletes the cookie on any error, and an outage must not sign anyone out.
        const caller = await credentials.bySignInId(token.sub ?? "").catch(() => undefined);
        if (caller === null) throw new Error("This sign-in has ended.");
        return { sub: token.sub, name: caller?.user.name };
      },
    },
    events: {
      async signOut({ token }) {
        if (token?.sub) await credentials.revoke(token.sub);
      },
    },
  };
}
