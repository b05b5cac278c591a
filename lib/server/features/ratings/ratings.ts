import type { RatingNote } from "@/lib/protocol/view";
import { atSeat, rivalOf } from "@/lib/rules";
import type { NotedGame } from "@/lib/server/games/hooks";
import type { FinishedGame } from "@/lib/server/games/stored-game";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import {
  afterGames,
  afterIdling,
  type Glicko,
  isProvisional,
  NEWCOMER,
} from "@/lib/server/platform/glicko";

export function noteOf(glicko: Glicko = NEWCOMER): RatingNote {
  return { rating: Math.round(glicko.rating), provisional: isProvisional(glicko), change: null };
}

/** What a rated game shows beside each name: the rating it led to, or else the player's own now. */
export async function ratingNotes(
  prisma: Prisma,
  { id: gameId, mode, occupants }: NotedGame,
): Promise<(RatingNote | null)[]> {
  const userId = { in: occupants.flatMap((user) => user?.id ?? []) };
  const changes = await prisma.ratingChange.findMany({ where: { gameId } });
  const ratings = await prisma.rating.findMany({ where: { userId, mode } });
  return occupants.map((user) => {
    if (!user || user.kind === "deleted") return null;
    const made = changes.find((each) => each.userId === user.id);
    if (!made) return noteOf(ratings.find((each) => each.userId === user.id));
    return { rating: made.rating, provisional: made.provisional, change: made.change };
  });
}

/** Part of the transaction that ends a game, which is why a rating changes exactly once. */
export async function rateGame(
  queries: Queries,
  { id: gameId, mode, occupants, outcome }: FinishedGame,
  now: Date,
): Promise<void> {
  const userIds = occupants.map((user) => `${user?.id}`);
  // Always in one order, so that two games ending together wait for each other and never deadlock.
  const ordered = userIds.toSorted();
  await queries.rating.createMany({
    data: ordered.map((userId) => ({ userId, mode, ...NEWCOMER, games: 0, ratedAt: now })),
    skipDuplicates: true,
  });
  const rows = await queries.$queryRaw<(Glicko & { userId: string; ratedAt: number })[]>`
    SELECT "userId", rating, deviation, volatility,
           (extract(epoch FROM "ratedAt") * 1000)::float8 AS "ratedAt"
    FROM "Rating" WHERE mode = ${mode} AND "userId" = ANY (${ordered}::text[])
    ORDER BY "userId" FOR UPDATE`;
  const players = userIds.map((userId) => {
    const row = rows.find((each) => each.userId === userId);
    return { userId, before: row ? afterIdling(row, now.getTime() - row.ratedAt) : NEWCOMER };
  });
  for (const [seat, { userId, before }] of players.entries()) {
    const rival = atSeat(players, rivalOf({ players }, seat));
    const after = afterGames(before, [{ opponent: rival.before, won: seat === outcome.winner }]);
    const { rating, provisional } = noteOf(after);
    await queries.rating.updateMany({
      where: { userId, mode },
      data: { ...after, games: { increment: 1 }, ratedAt: now },
    });
    const change = { rating, provisional, change: rating - noteOf(before).rating, ratedAt: now };
    await queries.ratingChange.createMany({
      data: { gameId, userId, opponentId: rival.userId, mode, ...change },
    });
  }
}
