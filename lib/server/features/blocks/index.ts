import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { plainCommand } from "@/lib/protocol/commands";
import { line } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import { mayEachReach } from "@/lib/server/platform/contact";
import { Batcher } from "@/lib/server/platform/db/batcher";
import { refused } from "@/lib/server/platform/refused";
import { ACCOUNT_CHANGES } from "@/lib/server/transport/callers";
import { newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import { Blocks, eraseBlocks, passOnBlocks } from "./blocks";

export function startBlocks(
  needs: Needs<"prisma" | "clock" | "games" | "gameHooks" | "userHooks">,
  refreshNotices: (userId: string) => void,
) {
  const { prisma, gameHooks, userHooks } = needs;
  const blocks = new Blocks(needs, refreshNotices);

  const reaches = new Batcher((pairs: readonly [string, string][]) => mayEachReach(prisma, pairs));
  gameHooks.add({
    appliesTo: () => true,
    async admit({ occupants }, joiner) {
      for (const seated of occupants)
        if (seated && !(await reaches.add([joiner.id, seated.id])))
          throw refused("invite_closed", {});
    },
  });

  userHooks.push({
    export: async (userId) => ({
      blocks: (await blocks.list(userId)).map(({ name, handle }) => ({ name, handle })),
    }),
    erase: eraseBlocks,
    merge: passOnBlocks,
  });

  const [limit, output] = [ACCOUNT_CHANGES, answers.nothing];
  const routes = newRouter()
    .openapi(
      signedInRoute("get", "/me/blocks", {
        summary: "List those whom you have blocked",
        output: z.object({ blocks: z.array(answers.identity) }),
      }),
      async (c) => c.json({ blocks: await blocks.list(c.var.caller.user.id) }, 200),
    )
    .openapi(
      signedInRoute("post", "/me/blocks", {
        summary: "Block a player",
        input: plainCommand.extend({ user: line(1, 40) }),
        limit,
        output,
      }),
      async (c) => {
        await c.var.once(() => blocks.add(c.var.caller.user, c.req.valid("json").user));
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/me/blocks/{handle}", {
        summary: "Unblock a player",
        limit,
        output,
      }),
      async (c) => {
        await c.var.once(() => blocks.remove(c.var.caller.user, c.req.param("handle")));
        return c.json({}, 200);
      },
    );

  return { routes, list: blocks.list.bind(blocks) };
}
