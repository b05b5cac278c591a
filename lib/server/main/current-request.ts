import type { Metadata } from "next";
import { cookies, headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { type LobbyOptions, readLobbyOptions } from "@/lib/protocol/lobby-options";
import { type Identity, identityOf } from "@/lib/protocol/players";
import { PREFERENCE_COOKIES, stricterOf, THEMES, type Theme } from "@/lib/protocol/preferences";
import type { PlayingAs, Safety, ShareAddress } from "@/lib/protocol/site";
import type { GuestGames } from "@/lib/server/features/accounts/protocol";
import { shareAddress } from "@/lib/server/platform/addresses";
import type { User } from "@/lib/server/platform/users";
import { isMember } from "@/lib/server/transport/callers";
import type { Caller } from "@/lib/server/transport/credentials";
import { visitedOrigin, visitorAddress } from "@/lib/server/transport/http/origin";
import { chooseLanguage } from "@/lib/words/choose-language";
import { type Locale, localeFor } from "@/lib/words/locales";
import type { Translator } from "@/lib/words/translator";
import { services } from "./handover";

// For pages: facts about the request that is being rendered.

export const currentCaller = cache(
  async (): Promise<Caller | null> =>
    services().credentials.byCookies((await headers()).get("cookie") ?? undefined),
);

/** Whether the site is for members, and this visitor is none. A guest then counts as nobody. */
export async function isLockedOut(): Promise<boolean> {
  return services().settings.membersOnly && !isMember(await currentCaller());
}

/** A banned player is nobody here. The layout tells them why. */
export async function currentUser(): Promise<User | null> {
  const caller = await currentCaller();
  return caller && !caller.banReason && !(await isLockedOut()) ? caller.user : null;
}

export async function currentUserId(): Promise<string | null> {
  return (await currentUser())?.id ?? null;
}

export async function currentIdentity(): Promise<Identity | null> {
  const user = await currentUser();
  return user && identityOf(user);
}

/** Who the visitor will play as. One who is nobody yet is offered a guest's name. */
export async function currentPlayingAs(): Promise<PlayingAs> {
  const me = await currentIdentity();
  return { me, name: me?.name ?? (await services().accounts.suggestGuestName()) };
}

export async function currentSafety(): Promise<Safety> {
  const user = await currentUser();
  const { own, site } = await services().chat.levelsOf(user?.id);
  const blocked = user ? await services().blocks.list(user.id) : [];
  return {
    signedIn: user !== null,
    blocked: blocked.map((player) => player.handle),
    chat: stricterOf(own, site),
  };
}

export async function currentShareAddress(): Promise<ShareAddress> {
  const origin = visitedOrigin(await headers());
  return shareAddress(services().settings, origin);
}

export async function currentOptions(): Promise<LobbyOptions> {
  return readLobbyOptions((await cookies()).get(PREFERENCE_COOKIES.options)?.value);
}

export async function currentTheme(): Promise<Theme> {
  const chosen = (await cookies()).get(PREFERENCE_COOKIES.theme)?.value;
  return THEMES.find((theme) => theme === chosen) ?? "system";
}

/** Null unless the visitor is a guest who has games. */
export async function currentGuestGames(): Promise<GuestGames | null> {
  const caller = await currentCaller();
  return caller?.user.kind === "guest" && !caller.banReason
    ? services().accounts.guestGames(caller.user)
    : null;
}

/** For route handlers. `drawing` is an SVG element. */
export async function pngResponse(drawing: ReactNode): Promise<Response> {
  // Next refuses a static import of this in server code.
  const { renderToStaticMarkup } = await import("react-dom/server");
  return services().pictures.respond(renderToStaticMarkup(drawing), await currentAddress());
}

export const currentLocale = cache(async (): Promise<Locale> => {
  const code = chooseLanguage(await headers(), (await currentCaller())?.language);
  return localeFor(code, services().settings.siteName);
});

/** For what cannot call `useTranslator`: a page that awaits, and metadata. */
export async function currentTranslator(): Promise<Translator> {
  return (await currentLocale()).translator;
}

/** A page's `generateMetadata`, where that is only its title. */
export function titled(
  title: (t: Translator) => string,
  rest: Metadata = {},
): () => Promise<Metadata> {
  return async () => ({ ...rest, title: title(await currentTranslator()) });
}

export async function currentAddress(): Promise<string> {
  return visitorAddress(await headers());
}
