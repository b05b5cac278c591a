import { z } from "zod";
import { newAccount, newGuest } from "@/lib/protocol/accounts";
import { Refused } from "../refused";
import { openRoute, type Route, signedInRoute } from "./route";

const nothing = z.object({});

export const ACCOUNT_ROUTES: readonly Route[] = [
  openRoute(
    { method: "POST", path: "/guests", input: newGuest },
    async ({ services, input, address }) => {
      await services.limits.spend("guests", address);
      const user = await services.accounts.createGuest(input.name);
      return { token: await services.credentials.issueToken(user.id), user };
    },
  ),
  openRoute(
    { method: "POST", path: "/accounts", input: newAccount },
    async ({ services, caller, input, address }) => {
      await services.limits.spend("guests", address);
      return {
        user: await services.accounts.signUp(input.name, input.password, caller?.user ?? null),
      };
    },
  ),
  signedInRoute({ method: "GET", path: "/me", input: nothing }, async ({ caller }) => ({
    user: caller.user,
  })),
  signedInRoute({ method: "GET", path: "/me/games", input: nothing }, async (call) => ({
    games: await call.services.profiles.runningGames(call.caller.user.id),
  })),
  signedInRoute(
    { method: "POST", path: "/me/links", input: nothing },
    async ({ services, caller }) => {
      if (caller.user.kind !== "guest") {
        throw new Refused("guests_only", "Sign in with your password in the other browser.");
      }
      return { secret: await services.credentials.issueLink(caller.user.id) };
    },
  ),
];
