import { z } from "zod";
import {
  confirmation,
  guestRename,
  newAccount,
  newGuest,
  passwordChange,
  recovery,
} from "@/lib/protocol/accounts";
import type { PlayerKind } from "@/lib/rules";
import type { Caller } from "../auth/credentials";
import { Refused } from "../refused";
import { openRoute, type Route, signedInRoute } from "./route";

const nothing = z.object({});

export const ACCOUNT_ROUTES: readonly Route[] = [
  openRoute(
    { method: "POST", path: "/guests", input: newGuest },
    async ({ services, input, address }) => {
      await services.limits.spend("guests", address);
      const user = await services.accounts.createGuest(
        input.name,
        input.bot ? "guest_bot" : "guest",
      );
      return { token: await services.credentials.issueToken(user.id), user };
    },
  ),
  openRoute({ method: "POST", path: "/accounts", input: newAccount }, async (call) => {
    const { services, caller, input, address } = call;
    await services.limits.spend("guests", address);
    return services.accounts.signUp(input.name, input.password, caller?.user ?? null);
  }),
  openRoute(
    { method: "POST", path: "/recoveries", input: recovery },
    async ({ services, input }) => ({
      recoveryCode: await services.passwords.recover(input.name, input.code, input.newPassword),
    }),
  ),
  signedInRoute({ method: "GET", path: "/me", input: nothing }, async ({ caller }) => ({
    user: caller.user,
  })),
  signedInRoute({ method: "GET", path: "/me/games", input: nothing }, async (call) => ({
    games: await call.services.profiles.runningGames(call.caller.user.id),
  })),
  signedInRoute({ method: "POST", path: "/me/name", input: guestRename }, async (call) => {
    requireKind(call.caller, "guest", "guest_bot");
    await call.services.limits.spend("account", call.caller.user.id);
    return { user: await call.services.accounts.renameGuest(call.caller.user, call.input.name) };
  }),
  signedInRoute(
    { method: "POST", path: "/me/links", input: nothing },
    async ({ services, caller }) => {
      requireKind(caller, "guest");
      await services.limits.spend("account", caller.user.id);
      return { secret: await services.credentials.issueLink(caller.user.id) };
    },
  ),
  signedInRoute({ method: "POST", path: "/me/password", input: passwordChange }, async (call) => {
    requireKind(call.caller, "account");
    await call.services.passwords.confirm(call.caller, call.input.password);
    await call.services.passwords.change(call.caller, call.input.newPassword);
    return {};
  }),
  signedInRoute(
    { method: "POST", path: "/me/recovery-code", input: confirmation },
    async (call) => {
      requireKind(call.caller, "account");
      await call.services.passwords.confirm(call.caller, call.input.password);
      return { recoveryCode: await call.services.passwords.issueRecoveryCode(call.caller.user.id) };
    },
  ),
  signedInRoute({ method: "DELETE", path: "/me/sign-ins", input: nothing }, async (call) => {
    requireKind(call.caller, "account");
    await call.services.credentials.revokeAllWith(call.caller.user.id, null);
    return {};
  }),
  signedInRoute(
    { method: "GET", path: "/me/export", input: nothing },
    async ({ services, caller }) => {
      await services.limits.spend("account", caller.user.id);
      return services.personalData.export(caller.user.id);
    },
  ),
  signedInRoute({ method: "DELETE", path: "/me", input: confirmation }, async (call) => {
    requireKind(call.caller, "account", "guest", "guest_bot");
    await call.services.passwords.confirm(call.caller, call.input.password);
    await call.services.personalData.erase(call.caller.user);
    return {};
  }),
];

export function requireKind({ user }: Caller, ...kinds: PlayerKind[]): void {
  if (kinds.includes(user.kind)) return;
  throw kinds.includes("account")
    ? new Refused("accounts_only", "Only a person’s account can do that.")
    : new Refused("guests_only", "Only a guest can do that.");
}
