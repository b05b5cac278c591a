import { newBot, newToken } from "@/lib/protocol/accounts";
import * as answers from "@/lib/protocol/answers";
import { identityOf } from "../auth/user";
import { requireKind } from "./account-routes";
import { type ApiRoute, openRoute, signedInRoute } from "./route";

const { nothing } = answers;

export const BOT_ROUTES: readonly ApiRoute[] = [
  openRoute(
    "GET /bots",
    { summary: "List the bots that are online", input: nothing, output: answers.botsOnline },
    async ({ services }) => ({ bots: services.online.bots().map(identityOf) }),
  ),
  signedInRoute(
    "GET /me/bots",
    { summary: "List your bots and their tokens", input: nothing, output: answers.ownBots },
    async ({ services, caller }) => ({ bots: await services.bots.list(caller.user.id) }),
  ),
  signedInRoute(
    "POST /me/bots",
    {
      summary: "Make a bot account",
      limit: "account",
      input: newBot,
      output: answers.user.extend(answers.token.shape),
    },
    async ({ services, caller, input }) => {
      requireKind(caller, "account");

      return services.bots.create(caller.user.id, input.name);
    },
  ),
  signedInRoute(
    "DELETE /me/bots/:name",
    { summary: "Delete one of your bots", limit: "account", input: nothing, output: nothing },
    async ({ services, caller, param }) => {
      await services.personalData.erase(await services.bots.owned(caller.user.id, param));
      return {};
    },
  ),
  signedInRoute(
    "POST /me/bots/:name/tokens",
    {
      summary: "Make another token for a bot",
      limit: "account",
      input: newToken,
      output: answers.token,
    },
    async ({ services: { bots }, caller, param, input }) => ({
      token: await bots.issueToken(await bots.owned(caller.user.id, param), input.label),
    }),
  ),
  signedInRoute(
    "DELETE /me/tokens/:id",
    {
      summary: "Revoke a bot's token, ending its streams and sockets",
      limit: "account",
      input: nothing,
      output: nothing,
    },
    async ({ services, caller, param }) => {
      await services.bots.revokeToken(caller.user.id, param);
      return {};
    },
  ),
];
