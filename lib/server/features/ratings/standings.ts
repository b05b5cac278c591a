import { identityOf } from "@/lib/protocol/players";
import type { PresetName } from "@/lib/rules";
import { NOT_BANNED } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import type { Rating } from "@/lib/server/platform/db/generated/client";
import { PROVISIONAL_DEVIATION } from "@/lib/server/platform/glicko";
import { USER_FIELDS } from "@/lib/server/platform/users";
import type { Leader, RatingHistory } from "./protocol";
import { noteOf } from "./ratings";

const LEADERS_SHOWN = 100;
const RATED_GAMES_CHARTED = 100;

/** Settled ratings come first, since one lucky win can put a provisional one above them. */
export async function leaderboard(
  prisma: Prisma,
  mode: PresetName,
  kind: "account" | "bot",
): Promise<Leader[]> {
  const best = (deviation: { lte: number } | { gt: number }) =>
    prisma.rating.findMany({
      where: { mode, deviation, user: { kind, ...NOT_BANNED } },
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

/** The most played preset comes first. */
export async function ratingHistories(prisma: Prisma, userId: string): Promise<RatingHistory[]> {
  const rows = await prisma.rating.findMany({ where: { userId }, orderBy: { games: "desc" } });
  return Promise.all(
    rows.map(async (row) => {
      const seats = await prisma.seat.findMany({
        where: { userId, mode: row.mode, rating: { not: null } },
        orderBy: { endedAt: "desc" },
        take: Math.min(row.games, RATED_GAMES_CHARTED),
        select: { rating: true, ratingChange: true },
      });
      const earliest = seats.at(-1);
      const start = (earliest?.rating ?? 0) - (earliest?.ratingChange ?? 0);
      const points = [start, ...seats.reverse().map((seat) => seat.rating ?? 0)];
      return { ...standingOf(row), mode: row.mode as PresetName, points };
    }),
  );
}

function standingOf(row: Rating): Omit<Leader, "player"> {
  const { rating, provisional } = noteOf(row);
  return { rating, provisional, games: row.games };
}
