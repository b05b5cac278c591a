import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { plainCommand } from "@/lib/protocol/commands";
import { GUEST_NAME_LENGTH } from "@/lib/protocol/name-lengths";
import { accountName } from "@/lib/protocol/names";
import { label, line } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import type { Rate } from "@/lib/server/platform/limits";
import { ACCOUNT_CHANGES, GROUP_CHANGES } from "@/lib/server/transport/callers";
import { memberRoute, newRouter, PAID_FOR, signedInRoute } from "@/lib/server/transport/http/route";
import type { Children } from "./children";
import { MOST_MEMBERS } from "./protocol";
import { card } from "./schemas";

export const NEW_CARDS: Rate = { of: "new_cards", most: 1_000, seconds: 3_600 };
const CHILD_BYTES = 1_000;

/** A leader is trusted with real names, which only the group sees. */
const childName = label(GUEST_NAME_LENGTH.min, GUEST_NAME_LENGTH.max);

const cardsRequest = plainCommand.extend({
  names: z.array(childName).min(1).max(MOST_MEMBERS),
  confirmed: z
    .array(line(1, 40))
    .max(MOST_MEMBERS)
    .default([])
    .describe(
      "The handles of the members whom you vouch for. Any other that no leader has approved must then wait.",
    ),
});

export function childRoutes({ limits, disk }: Needs<"limits" | "disk">, children: Children) {
  const [limit, output] = [GROUP_CHANGES, answers.nothing];

  return newRouter()
    .openapi(
      signedInRoute("post", "/groups/{id}/cards", {
        summary: "As a leader, make sheltered players, each with a card",
        input: cardsRequest,
        stores: PAID_FOR,
        limit,
        output: z.object({ cards: answers.list(card) }),
      }),
      async (c) => {
        const [request, { address }] = [c.req.valid("json"), c.var];
        await disk.requireRoom(address);
        const refusal = await limits.refusalOf(NEW_CARDS, address);
        if (refusal) throw refusal;
        const cards = await children.makeCards(c.req.param("id"), c.var.caller.user, request);
        await limits.count(NEW_CARDS, address, cards.length);
        await disk.count(address, cards.length * CHILD_BYTES);
        return c.json({ cards }, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/groups/{id}/members/{handle}/card", {
        summary: "Replace a child's card. The old code and its sign-ins end.",
        limit,
        output: card,
      }),
      async (c) =>
        c.json(
          await children.replaceCard(c.req.param("id"), c.var.caller.user, c.req.param("handle")),
          200,
        ),
    )
    .openapi(
      signedInRoute("post", "/groups/{id}/members/{handle}/name", {
        summary: "Rename a child",
        input: z.object({ name: childName }),
        limit,
        output,
      }),
      async (c) => {
        const { id, handle } = c.req.param();
        await c.var.once(() =>
          children.rename(id, c.var.caller.user, handle, c.req.valid("json").name),
        );
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/groups/{id}/members/{handle}/move", {
        summary: "Move a child to another group that you lead",
        input: z.object({ group: line(1, 40) }),
        limit,
        output,
      }),
      async (c) => {
        const { id, handle } = c.req.param();
        await c.var.once(() =>
          children.move(id, c.var.caller.user, handle, c.req.valid("json").group),
        );
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/groups/{id}/members/{handle}/account", {
        summary: "Hand a child an ordinary account, which ends their shelter",
        input: z.object({ name: accountName }),
        limit,
        output: z.object({
          recoveryCode: z.string().describe("Sets their first password, at /recover"),
        }),
      }),
      async (c) => {
        const { id, handle } = c.req.param();
        return c.json(
          {
            recoveryCode: await children.release(
              id,
              c.var.caller.user,
              handle,
              c.req.valid("json").name,
            ),
          },
          200,
        );
      },
    )
    .openapi(
      memberRoute("get", "/groups/{id}/members/{handle}/export", {
        summary: "Download all that is held about a child",
        limit: ACCOUNT_CHANGES,
        output: answers.playerExport,
      }),
      async (c) =>
        c.json(
          await children.export(c.req.param("id"), c.var.caller.user, c.req.param("handle")),
          200,
        ),
    )
    .openapi(
      signedInRoute("delete", "/groups/{id}/members/{handle}/player", {
        summary: "Delete a child and all that is held about them",
        limit,
        output,
      }),
      async (c) => {
        const { id, handle } = c.req.param();
        await c.var.once(() => children.erase(id, c.var.caller.user, handle));
        return c.json({}, 200);
      },
    );
}
