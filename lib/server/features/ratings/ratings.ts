import type { RatingNote } from "@/lib/protocol/view";
import { mapSeats, modeOf, otherSeat, type Pair, SEATS, type Seat } from "@/lib/rules";
import type { StoredGame } from "@/lib/server/games/stored-game";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import type { Seat as SeatRow } from "@/lib/server/platform/db/generated/client";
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

type RatedSeat = Pick<SeatRow, "seat" | "userId" | "rating" | "ratingChange" | "provisional">;

/** What a rated game shows beside each name: the rating it led to, or else the player's own now. */
export async function ratingNotes(
  prisma: Prisma,
  mode: string,
  seats: readonly RatedSeat[],
): Promise<Pair<RatingNote | null>> {
  const userId = { in: seats.map((taken) => taken.userId) };
  const players = await prisma.user.findMany({
    where: { id: userId, kind: { not: "deleted" } },
    select: { id: true, ratings: { where: { mode } } },
  });
  return mapSeats((seat) => {
    const taken = seats.find((each) => each.seat === seat);
    const player = players.find(({ id }) => id === taken?.userId);
    if (!taken || !player) return null;
    if (taken.rating === null) return noteOf(player.ratings[0]);
    return {
      rating: taken.rating,
      provisional: taken.provisional ?? false,
      change: taken.ratingChange,
    };
  });
}

/** Part of the transaction that ends a game, which is why a rating changes exactly once. */
export async function rateGame(
  queries: Queries,
  { id: gameId, game, occupants }: StoredGame,
  winner: Seat,
  now: Date,
): Promise<void> {
  const mode = modeOf(game.rules);
  const userIds = mapSeats((seat) => occupants[seat]?.id ?? "");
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
  const before = mapSeats((seat) => {
    const row = rows.find(({ userId }) => userId === userIds[seat]);
    return row ? afterIdling(row, now.getTime() - row.ratedAt) : NEWCOMER;
  });

  for (const seat of SEATS) {
    const result = { opponent: before[otherSeat(seat)], won: seat === winner };
    const after = afterGames(before[seat], [result]);
    const { rating, provisional } = noteOf(after);
    await queries.rating.updateMany({
      where: { userId: userIds[seat], mode },
      data: { ...after, games: { increment: 1 }, ratedAt: now },
    });
    await queries.seat.updateMany({
      where: { gameId, seat },
      data: { rating, provisional, ratingChange: rating - noteOf(before[seat]).rating },
    });
  }
}
