import { DAY_MS } from "@/lib/protocol/days";
import type { Needs } from "@/lib/server/games";
import type { Prisma } from "@/lib/server/platform/db/database";
import manifest from "@/package.json";
import { readHostTime } from "./host-times";
import type { DayFigures, Overview } from "./schemas";

const DAYS_SHOWN = 14;

export async function readOverview(
  { prisma, clock, online }: Needs<"prisma" | "clock" | "online">,
  restartAt: number | null,
): Promise<Overview> {
  const today = Math.floor(clock() / DAY_MS) * DAY_MS;
  const days: DayFigures[] = [];
  // One day at a time, so that shots get their turn on the embedded database.
  for (let back = 0; back < DAYS_SHOWN; back++)
    days.push(await figuresOf(prisma, today - back * DAY_MS));
  const [size] = await prisma.$queryRaw<{ bytes: number }[]>`
    SELECT pg_database_size(current_database())::float8 AS bytes`;
  return {
    version: manifest.version,
    online: online.people,
    databaseBytes: size?.bytes ?? 0,
    lastBackupAt: await readHostTime(prisma, "backup"),
    restartAt,
    days,
  };
}

async function figuresOf(prisma: Prisma, start: number): Promise<DayFigures> {
  const [from, to] = [start, start + DAY_MS].map((time) => new Date(time).toISOString());
  const [counts] = await prisma.$queryRaw<Omit<DayFigures, "date">[]>`
    SELECT count(DISTINCT id)::int AS games,
      (count(DISTINCT "userId") FILTER (WHERE "userId" NOT LIKE 'computer-%'))::int AS players,
      (SELECT count(*)::int FROM "User" WHERE kind <> 'computer'
        AND "createdAt" >= ${from}::text::timestamp AND "createdAt" < ${to}::text::timestamp) AS "newPlayers"
    FROM "Game" JOIN "Seat" ON "gameId" = id
    WHERE "createdAt" >= ${from}::text::timestamp AND "createdAt" < ${to}::text::timestamp`;
  return { date: `${from}`.slice(0, 10), games: 0, players: 0, newPlayers: 0, ...counts };
}
