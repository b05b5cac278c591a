import { DAY_MS } from "@/lib/protocol/days";
import type { Seat } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import type { FinishedGame } from "@/lib/server/games/stored-game";
import { withoutPlayer } from "@/lib/server/games/user-games";
import type { Queries } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";

// A game that ends early moves no rating, so leaving one has another price: a wait for the next.

const FREE_LEAVINGS = 2;
const FIRST_WAIT_MS = 2 * 60_000;
const LONGEST_WAIT_MS = 60 * 60_000;

function leaversIn({ outcome: { winner, reason, abort }, occupants }: FinishedGame): User[] {
  const hasLeft = (seat: Seat): boolean | undefined =>
    winner === null ? abort?.seats.includes(seat) : reason !== "sunk" && seat !== winner;
  return occupants.flatMap((user, seat) =>
    user && user.kind !== "deleted" && hasLeft(seat) ? user : [],
  );
}

export function noteLeavers({
  prisma,
  clock,
  gameHooks,
  userHooks,
}: Needs<"prisma" | "clock" | "gameHooks" | "userHooks">): void {
  gameHooks.add({
    appliesTo: ({ origin }) => origin === "quick_play",
    async ended(queries, game) {
      if (!game.endedEarly) return;
      const leaving = { gameId: game.id, leftAt: new Date(clock()) };
      const data = leaversIn(game).map(({ id }) => ({ ...leaving, userId: id }));
      await queries.earlyLeaving.createMany({ data });
    },
  });
  userHooks.push({
    exportGames: (userId) => prisma.$queryRaw`
      SELECT "gameId", CASE WHEN "leftAt" IS NOT NULL THEN true END AS "leftEarly"
      FROM "Seat" LEFT JOIN "EarlyLeaving" USING ("gameId", "userId") WHERE "userId" = ${userId}`,
    erase: (queries, userId) => queries.earlyLeaving.deleteMany({ where: { userId } }),
    merge: (queries, guestId, heirId) =>
      queries.earlyLeaving.updateMany({
        where: { userId: guestId, game: withoutPlayer(heirId) },
        data: { userId: heirId },
      }),
  });
}

/** The wait runs from the last leaving, and doubles with each one in a day. */
export async function requireNoWait(queries: Queries, userId: string, now: number): Promise<void> {
  const { _count: leavings, _max: last } = await queries.earlyLeaving.aggregate({
    where: { userId, leftAt: { gt: new Date(now - DAY_MS) } },
    _count: true,
    _max: { leftAt: true },
  });
  if (leavings <= FREE_LEAVINGS || !last.leftAt) return;
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (leavings - FREE_LEAVINGS - 1), LONGEST_WAIT_MS);
  const retryAfter = Math.ceil((last.leftAt.getTime() + wait - now) / 1000);
  if (retryAfter > 0) throw refused("too_often", { why: "left_early" }, { retryAfter });
}
