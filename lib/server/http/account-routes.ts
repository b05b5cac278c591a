import { stringifySetCookie } from "cookie";
import { z } from "zod";
import {
  confirmation,
  guestRename,
  newAccount,
  newGuest,
  passwordChange,
  recovery,
} from "@/lib/protocol/accounts";
import * as answers from "@/lib/protocol/answers";
import type { PlayerKind } from "@/lib/rules";
import type { Caller } from "../auth/credentials";
import { Refused } from "../refused";
import { type ApiRoute, openRoute, signedInRoute } from "./route";

const { nothing } = answers;

export const ACCOUNT_ROUTES: readonly ApiRoute[] = [
  openRoute(
    "POST /guests",
    {
      summary: "Become a guest, or a guest bot",
      input: newGuest,
      output: answers.user.extend(answers.token.shape),
    },
    async ({ services, input, address }) => {
      await services.limits.spend("guests", address);
      const user = await services.accounts.createGuest(
        input.name,
        input.bot ? "guest_bot" : "guest",
      );
      return { token: await services.credentials.issueToken(user.id), user };
    },
  ),
  openRoute(
    "POST /accounts",
    {
      summary: "Sign up. A guest becomes the account.",
      input: newAccount,
      output: answers.user.extend(answers.recoveryCode.shape),
    },
    async (call) => {
      const { services, caller, input, address } = call;
      await services.limits.spend("guests", address);
      return services.accounts.signUp(input.name, input.password, caller?.user ?? null);
    },
  ),
  openRoute(
    "POST /recoveries",
    {
      summary: "Set a new password with a recovery code",
      input: recovery,
      output: answers.recoveryCode,
    },
    async ({ services: { limits, passwords }, input, address, origin }) => {
      await limits.spend("guests", address);
      const { userId, nextCode } = await passwords.recover(
        input.name,
        input.code,
        input.newPassword,
      );
      // So that wrong guesses from the same address cannot keep this browser from signing in.
      const cookie = stringifySetCookie(passwords.knownBrowserCookie(userId, origin));
      const headers = { "Set-Cookie": cookie, "Cache-Control": "no-store" };
      return Response.json({ recoveryCode: nextCode }, { headers });
    },
  ),
  signedInRoute(
    "GET /me",
    { summary: "See who you are", input: nothing, output: answers.user },
    async ({ caller }) => ({
      user: caller.user,
    }),
  ),
  signedInRoute(
    "GET /me/games",
    { summary: "List your running games", input: nothing, output: answers.runningGames },
    async (call) => ({
      games: await call.services.profiles.runningGames(call.caller.user.id),
    }),
  ),
  signedInRoute(
    "POST /me/name",
    {
      summary: "Change a guest's display name",
      limit: "account",
      input: guestRename,
      output: answers.user,
    },
    async (call) => {
      requireKind(call.caller, "guest", "guest_bot");

      return { user: await call.services.accounts.renameGuest(call.caller.user, call.input.name) };
    },
  ),
  signedInRoute(
    "POST /me/links",
    {
      summary: "Make a guest's private link to another browser",
      limit: "account",
      input: nothing,
      output: z.object({ secret: z.string() }),
    },
    async ({ services, caller }) => {
      requireKind(caller, "guest");

      return { secret: await services.credentials.issueLink(caller.user.id) };
    },
  ),
  signedInRoute(
    "POST /me/password",
    { summary: "Change your password", limit: "account", input: passwordChange, output: nothing },
    async (call) => {
      requireKind(call.caller, "account");
      await call.services.passwords.confirm(call.caller, call.input.password);
      await call.services.passwords.change(call.caller, call.input.newPassword);
      return {};
    },
  ),
  signedInRoute(
    "POST /me/recovery-code",
    {
      summary: "Replace your recovery code",
      limit: "account",
      input: confirmation,
      output: answers.recoveryCode,
    },
    async (call) => {
      requireKind(call.caller, "account");
      await call.services.passwords.confirm(call.caller, call.input.password);
      return { recoveryCode: await call.services.passwords.issueRecoveryCode(call.caller.user.id) };
    },
  ),
  signedInRoute(
    "DELETE /me/sign-ins",
    { summary: "Sign out everywhere", limit: "account", input: nothing, output: nothing },
    async (call) => {
      requireKind(call.caller, "account");
      await call.services.credentials.revokeAllWith(call.caller.user.id, null);
      return {};
    },
  ),
  signedInRoute(
    "GET /me/export",
    {
      summary: "Download all that is held about you",
      limit: "account",
      input: nothing,
      output: z.looseObject({
        format: z.literal("battleship-player"),
        formatVersion: z.literal(1),
      }),
    },
    async ({ services, caller }) => {
      return services.personalData.export(caller.user.id);
    },
  ),
  signedInRoute(
    "DELETE /me",
    { summary: "Delete your account", limit: "account", input: confirmation, output: nothing },
    async (call) => {
      requireKind(call.caller, "account", "guest", "guest_bot");
      await call.services.passwords.confirm(call.caller, call.input.password);
      await call.services.personalData.erase(call.caller.user);
      return {};
    },
  ),
];

export function requireKind({ user }: Caller, ...kinds: PlayerKind[]): void {
  if (kinds.includes(user.kind)) return;
  throw kinds.includes("account")
    ? new Refused("accounts_only", "Only a person’s account can do that.")
    : new Refused("guests_only", "Only a guest can do that.");
}
