import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { pageNumber } from "@/lib/protocol/commands";
import { newRouter, openRoute, signedInRoute } from "@/lib/server/transport/http/route";
import type { ListedGames } from "./listed-games";
import { type Queue, queueRequest } from "./queue";
import { queueStatus } from "./schemas";

const pageQuery = z.object({ page: pageNumber.default(1) });
const output = queueStatus;
const views = answers.pageOf(answers.view);

export function lobbyRoutes(queue: Queue, listedGames: ListedGames) {
  return newRouter()
    .openapi(
      openRoute("get", "/games", {
        summary: "List the public battles that have moved in the last 2 minutes",
        input: pageQuery,
        output: views,
      }),
      async (c) =>
        c.json(await listedGames.page(c.req.valid("query").page, c.var.caller?.user ?? null), 200),
    )
    .openapi(
      signedInRoute("post", "/queue", {
        summary:
          "Wait for Quick play. Your place lapses after 15 s unless you poll it or hold a socket.",
        input: queueRequest,
        output,
      }),
      async (c) => {
        const { user } = c.var.caller;
        const status = await c.var.once(() =>
          queue.join(user, { preset: c.req.valid("json").rules }),
        );
        return c.json(status ?? (await queue.status(user)), 200);
      },
    )
    .openapi(
      signedInRoute("get", "/queue", {
        summary: "See whether you are paired, and keep your place",
        output,
      }),
      async (c) => c.json(await queue.status(c.var.caller.user), 200),
    )
    .openapi(
      signedInRoute("delete", "/queue", { summary: "Leave the queue", output }),
      async (c) => {
        await c.var.once(() => queue.leave(c.var.caller.user.id));
        return c.json(await queue.status(c.var.caller.user), 200);
      },
    );
}
