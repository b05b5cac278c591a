import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { playsQuery } from "@/lib/protocol/commands";
import { NOTICE_TYPES, type PlayerNotice } from "@/lib/protocol/notice";
import { PHASES } from "@/lib/rules";
import type { Prisma } from "@/lib/server/platform/db/database";
import { looksLikeId } from "@/lib/server/platform/ids";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { playsOf } from "@/lib/server/platform/plays";
import { refused } from "@/lib/server/platform/refused";
import { MOVES } from "@/lib/server/transport/callers";
import { ndjson, streamed } from "@/lib/server/transport/http/ndjson";
import { newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import type { Inbox } from "./inbox";
import { readOpenSeats } from "./open-seats";
import { tellingChanges } from "./pending";
import { noticesIn } from "./player-notices";
import { streamNotice } from "./schemas";

const notices: z.ZodType<{ notices: readonly PlayerNotice[] }> = z.object({
  notices: z.array(
    z.object({
      type: z.enum(NOTICE_TYPES),
      gameId: z.string(),
      phase: z.enum(PHASES),
      opponent: answers.identity,
      atTable: z.boolean().optional(),
      deadline: answers.time.nullable().describe("When you must have acted"),
      deadlineNear: z.boolean().describe("Whether that is only hours away, in a game of days"),
      tournamentId: z.string().optional(),
      inviteCode: z.string().optional(),
      result: z.enum(["won", "lost", "aborted"]).optional(),
    }),
  ),
});

export function noticeRoutes(prisma: Prisma, clock: PlayClock, inbox: Inbox) {
  return newRouter()
    .openapi(
      streamed(
        signedInRoute("get", "/me/stream", {
          summary: "Hear of your challenges and games, starting with those that are pending",
          input: playsQuery,
          output: streamNotice,
        }),
      ),
      async (c) => {
        const { user } = c.var.caller;
        await playsOf(prisma, user, c.req.valid("query").plays);
        return ndjson(c, c.var.caller, async (lines) => {
          // The headers go out with the first line, and there may be no notice for a long time.
          lines.send();
          return inbox.add({
            userId: user.id,
            tell: tellingChanges(["challenge", "game_start"], lines.send),
          });
        });
      },
    )
    .openapi(
      signedInRoute("get", "/me/notices", {
        summary: "List what waits for you, the most urgent first",
        output: notices,
      }),
      async (c) => {
        const { id } = c.var.caller.user;
        const seats = await readOpenSeats(prisma, [id], clock.wall());
        return c.json({ notices: noticesIn(seats.get(id) ?? [], clock) }, 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/me/notices/{gameId}", {
        summary: "Say that you have seen a game's end, or that a friend joined it",
        limit: MOVES,
        output: answers.nothing,
      }),
      async (c) => {
        const [gameId, userId] = [c.req.param("gameId"), c.var.caller.user.id];
        const seats =
          looksLikeId(gameId) &&
          (await prisma.$executeRaw`
            INSERT INTO "SeenNotice" SELECT id, seat, phase FROM "Game" JOIN "Seat" ON id = "gameId"
            WHERE id = ${gameId} AND "userId" = ${userId}
            ON CONFLICT ("gameId", seat) DO UPDATE SET "seenPhase" = excluded."seenPhase"`);
        if (!seats) throw refused("unknown_game", {});
        inbox.announce(userId);
        return c.json({}, 200);
      },
    );
}
