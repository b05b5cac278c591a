import { identityOf } from "@/lib/protocol/players";
import type { PresetName } from "@/lib/rules";
import { isFindable, isNotBanned } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import type { Rating } from "@/lib/server/platform/db/generated/client";
import { PROVISIONAL_DEVIATION } from "@/lib/server/platform/glicko";
import type { User } from "@/lib/server/platform/users";
import type { Leader, RatingHistory } from "./protocol";
import { noteOf } from "./ratings";

const LEADERS_SHOWN = 100;
const RATED_GAMES_CHARTED = 100;

/** Settled ratings come first, since one lucky win can put a provisional one above them. */
export async function leaderboard(
  prisma: Prisma,
  mode: PresetName,
  kind: "account" | "bot",
  viewerId: string | null,
): Promise<Leader[]> {
  const best = (isProvisional: boolean) => prisma.$queryRaw<(User & Rating)[]>`
    SELECT id, kind::text, name, handle, flag, rating, deviation, volatility, games
    FROM "Rating" JOIN "User" AS leader ON id = "userId"
    WHERE mode = ${mode} AND kind::text = ${kind}
      AND (deviation > ${PROVISIONAL_DEVIATION}::float8) = ${isProvisional}::boolean
      AND ${isNotBanned(sql`leader`)} AND ${isFindable(sql`leader`, viewerId)}
    ORDER BY rating DESC, "userId" LIMIT ${LEADERS_SHOWN}::int`;
  const rows = [...(await best(false)), ...(await best(true))];
  return rows
    .slice(0, LEADERS_SHOWN)
    .map((row) => ({ player: identityOf(row), ...standingOf(row) }));
}

/** The most played preset comes first. */
export async function ratingHistories(prisma: Prisma, userId: string): Promise<RatingHistory[]> {
  const rows = await prisma.rating.findMany({ where: { userId }, orderBy: { games: "desc" } });
  return Promise.all(
    rows.map(async (row) => {
      const changes = await prisma.ratingChange.findMany({
        where: { userId, mode: row.mode },
        orderBy: { ratedAt: "desc" },
        take: Math.min(row.games, RATED_GAMES_CHARTED),
        select: { rating: true, change: true },
      });
      const { rating = 0, change = 0 } = changes.at(-1) ?? {};
      const points = [rating - change, ...changes.reverse().map((each) => each.rating)];
      return { ...standingOf(row), mode: row.mode as PresetName, points };
    }),
  );
}

function standingOf(row: Rating): Omit<Leader, "player"> {
  const { rating, provisional } = noteOf(row);
  return { rating, provisional, games: row.games };
}
