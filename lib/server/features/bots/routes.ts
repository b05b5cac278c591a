import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { accountName } from "@/lib/protocol/names";
import type { Identity } from "@/lib/protocol/players";
import { label } from "@/lib/protocol/text";
import type { User } from "@/lib/server/platform/users";
import { ACCOUNT_CHANGES, requireKind } from "@/lib/server/transport/callers";
import { newRouter, openRoute, signedInRoute } from "@/lib/server/transport/http/route";
import type { Bots } from "./bots";
import { ownBot } from "./schemas";

const newBot = z.object({ name: accountName });
const newToken = z.object({ label: label(1, 40).default("Token") });

export function botRoutes(
  bots: Bots,
  onlineFor: (viewerId: string | null) => Promise<Identity[]>,
  erase: (user: User) => Promise<void>,
) {
  const limit = ACCOUNT_CHANGES;
  return newRouter()
    .openapi(
      openRoute("get", "/bots", {
        summary: "List the bots that are online",
        output: z.object({ bots: answers.list(answers.identity) }),
      }),
      async (c) => c.json({ bots: await onlineFor(c.var.caller?.user.id ?? null) }, 200),
    )
    .openapi(
      signedInRoute("get", "/me/bots", {
        summary: "List your bots and their tokens",
        output: z.object({ bots: answers.list(ownBot) }),
      }),
      async (c) => c.json({ bots: await bots.list(c.var.caller.user.id) }, 200),
    )
    .openapi(
      signedInRoute("post", "/me/bots", {
        summary: "Make a bot account",
        limit,
        input: newBot,
        output: answers.user.extend(answers.token.shape),
      }),
      async (c) => {
        requireKind(c.var.caller, "account");
        return c.json(await bots.create(c.var.caller.user.id, c.req.valid("json").name), 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/me/bots/{name}", {
        summary: "Delete one of your bots",
        limit,
        output: answers.nothing,
      }),
      async (c) => {
        await erase(await bots.owned(c.var.caller.user.id, c.req.param("name")));
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/me/bots/{name}/tokens", {
        summary: "Make another token for a bot",
        limit,
        input: newToken,
        output: answers.token,
      }),
      async (c) => {
        const bot = await bots.owned(c.var.caller.user.id, c.req.param("name"));
        return c.json({ token: await bots.issueToken(bot, c.req.valid("json").label) }, 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/me/tokens/{id}", {
        summary: "Revoke a bot's token, ending its streams and sockets",
        limit,
        output: answers.nothing,
      }),
      async (c) => {
        await bots.revokeToken(c.var.caller.user.id, c.req.param("id"));
        return c.json({}, 200);
      },
    );
}
