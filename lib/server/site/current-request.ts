import { cookies, headers } from "next/headers";
import type { ReactNode } from "react";
import { cache } from "react";
import { type LobbyOptions, readLobbyOptions } from "@/lib/protocol/lobby-options";
import { PREFERENCE_COOKIES, THEMES, type Theme } from "@/lib/protocol/preferences";
import type { GuestGames, ShareAddress } from "@/lib/protocol/site";
import type { Identity } from "@/lib/rules";
import { identityOf, type User } from "../auth/user";
import { visitedOrigin, visitorAddress } from "../http/origin";
import { services } from "./handover";

// For pages: facts about the request that is being rendered.

export const currentUser = cache(async (): Promise<User | null> => {
  const cookieHeader = (await headers()).get("cookie") ?? undefined;
  return (await services().credentials.byCookies(cookieHeader))?.user ?? null;
});

export async function currentIdentity(): Promise<Identity | null> {
  const user = await currentUser();
  return user && identityOf(user);
}

export async function currentShareAddress(): Promise<ShareAddress> {
  const origin = visitedOrigin(await headers());
  return services().shareAddress(origin);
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
  const user = await currentUser();
  return user?.kind === "guest" ? services().profiles.guestGames(user) : null;
}

/** For route handlers. `drawing` is an SVG element. */
export async function pngResponse(drawing: ReactNode): Promise<Response> {
  // Next refuses a static import of this in server code.
  const { renderToStaticMarkup } = await import("react-dom/server");
  return services().pictures.respond(
    renderToStaticMarkup(drawing),
    visitorAddress(await headers()),
  );
}
