import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import type { Needs } from "@/lib/server/games";
import { userIdsIn } from "@/lib/server/games/stored-game";
import { ndjson, streamed } from "@/lib/server/transport/http/ndjson";
import { newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import { Inbox } from "./inbox";
import { serveNotices } from "./messages";
import type { StreamNotice } from "./protocol";

const notice: z.ZodType<StreamNotice> = z
  .union([
    z.object({
      type: z.literal("challenge"),
      gameId: z.string(),
      inviteCode: z.string(),
      challenger: answers.identity,
      rules: answers.rules,
      turnSeconds: answers.setup.turnSeconds,
      rated: z.boolean(),
    }),
    z.object({ type: z.literal("game_start"), gameId: z.string(), seat: answers.seat }),
    z.object({ type: z.enum(["challenge_closed", "game_end"]), gameId: z.string() }),
  ])
  .meta({ id: "Notice" });

/** Tells people and bots of the challenges, games and rematches that wait for them. */
export function startNotices({
  prisma,
  jobs,
  pubsub,
  gameEvents,
  userHooks,
}: Needs<"prisma" | "jobs" | "pubsub" | "gameEvents" | "userHooks">) {
  const inbox = new Inbox(prisma, jobs, pubsub);

  gameEvents.on("committed", (stored) => {
    const isMidBattle =
      stored.game.phase === "battle" && stored.entries.at(-1)?.event.type === "fired";
    if (!isMidBattle) for (const userId of userIdsIn(stored)) inbox.announce(userId);
  });
  userHooks.push({ merged: (_, heirId) => inbox.announce(heirId) });

  const routes = newRouter().openapi(
    streamed(
      signedInRoute("get", "/me/stream", {
        summary: "Hear of your challenges and games, starting with those that are pending",
        output: notice,
      }),
    ),
    (c) =>
      ndjson(c, c.var.caller, async (lines) => {
        // The headers go out with the first line, and there may be no notice for a long time.
        lines.send();
        return inbox.add({
          userId: c.var.caller.user.id,
          wants: ["challenge", "game_start"],
          hear: lines.send,
        });
      }),
  );

  return { routes, serveSocket: (socket: SiteSocket): void => serveNotices(socket, inbox) };
}
