import type { Leader } from "@/lib/protocol/profile";
import {
  forEachSeat,
  modeOf,
  otherSeat,
  type Pair,
  type PresetName,
  type RatingNote,
  SEATS,
  type Seat,
} from "@/lib/rules";
import { identityOf, USER_FIELDS } from "../auth/user";
import type { Prisma, Queries } from "../db/database";
import type { Rating, Seat as SeatRow } from "../db/generated/client";
import type { StoredGame } from "../games/stored-game";
import {
  afterGames,
  afterIdling,
  type Glicko,
  isProvisional,
  NEWCOMER,
  PROVISIONAL_DEVIATION,
} from "./glicko";

const LEADERS_SHOWN = 100;

function noteOf(glicko: Glicko = NEWCOMER): RatingNote {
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
  const rows = await prisma.rating.findMany({ where: { mode, userId } });
  return forEachSeat((seat) => {
    const taken = seats.find((each) => each.seat === seat);
    if (!taken) return null;
    if (taken.rating === null) return noteOf(rows.find((row) => row.userId === taken.userId));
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
  const userIds = forEachSeat((seat) => occupants[seat]?.id ?? "");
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
  const before = forEachSeat((seat) => {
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

/** Settled ratings come first, since one lucky win can put a provisional one above them. */
export async function leaderboard(
  prisma: Prisma,
  mode: PresetName,
  kind: "account" | "bot",
): Promise<Leader[]> {
  const best = (deviation: { lte: number } | { gt: number }) =>
    prisma.rating.findMany({
      where: { mode, deviation, user: { kind } },
      orderBy: [{ rating: "desc" }, { userId: "asc" }],
      take: LEADERS_SHOWN,
      include: { user: { select: USER_FIELDS } },
    });
  const rows = [
    ...(await best({ lte: PROVISIONAL_DEVIATION })),
    ...(await best({ gt: PROVISIONAL_DEVIATION })),
  ];
  return rows
    .slice(0, LEADERS_SHOWN)
    .map((row) => ({ player: identityOf(row.user), ...standingOf(row) }));
}

export function standingOf(row: Rating): Omit<Leader, "player"> {
  const { rating, provisional } = noteOf(row);
  return { rating, provisional, games: row.games };
}
