import { identityOf } from "@/lib/protocol/players";
import type { PresetName } from "@/lib/rules";
import { isFindable, isNotBanned } from "@/lib/server/platform/contact";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import type { User } from "@/lib/server/platform/users";
import { LADDER_FLEETS, marginOf } from "./protocol";
import type { LadderStanding } from "./schemas";

const MOST_STANDINGS = 200;

type Figures = Pick<LadderStanding, "fleets" | "mean" | "standardError">;

/** The bots that the viewer may find: those with a rank first, and each part by its mean. */
export async function standingsOf(
  prisma: Prisma,
  mode: PresetName,
  viewerId: string | null,
): Promise<LadderStanding[]> {
  const rows = await prisma.$queryRaw<(User & Figures)[]>`
    SELECT id, kind::text, name, handle, flag, fleets, mean, "standardError"
    FROM "LadderEntry" JOIN "User" AS bot ON id = "userId"
    WHERE mode = ${mode} AND ${isFindable(sql`bot`, viewerId)} AND ${isNotBanned(sql`bot`)}
    ORDER BY fleets < ${LADDER_FLEETS.ranked}::int, mean, handle LIMIT ${MOST_STANDINGS}::int`;
  const ranks = ranksOf(rows.filter(({ fleets }) => fleets >= LADDER_FLEETS.ranked));
  return rows.map(({ fleets, mean, standardError, ...bot }, index) => ({
    ...identityOf(bot),
    rank: ranks[index] ?? null,
    fleets,
    mean,
    standardError,
  }));
}

/** A new rank begins only where every interval above lies clear of every interval below. */
export function ranksOf(bestFirst: readonly Omit<Figures, "fleets">[]): number[] {
  const highs = bestFirst.map((each) => each.mean + marginOf(each));
  const lows = bestFirst.map((each) => each.mean - marginOf(each));
  let rank = 1;
  return bestFirst.map((_, index) => {
    if (Math.max(...highs.slice(0, index)) < Math.min(...lows.slice(index))) rank = index + 1;
    return rank;
  });
}

/** Call while the bot is locked, after its trials have changed. */
export async function sumUp(queries: Queries, userId: string, mode: string): Promise<void> {
  await queries.$executeRaw`
    INSERT INTO "LadderEntry" ("userId", mode, fleets, mean, "standardError")
    SELECT ${userId}, ${mode}, count(*), avg(hunt), coalesce(stddev_samp(hunt), 0) / sqrt(count(*)) FROM (
      SELECT hunt FROM "Trial", unnest(turns) WITH ORDINALITY AS hunts (hunt, place)
      WHERE "userId" = ${userId} AND mode = ${mode}
      ORDER BY number DESC, place DESC LIMIT ${LADDER_FLEETS.counted}::int) AS latest
    ON CONFLICT ("userId", mode) DO UPDATE
      SET fleets = excluded.fleets, mean = excluded.mean, "standardError" = excluded."standardError"`;
}

/** Deletes the trials of which no hunt counts any more. */
export async function dropOutdated(queries: Queries, userId: string, mode: string): Promise<void> {
  await queries.$executeRaw`
    DELETE FROM "Trial" WHERE id IN (
      SELECT id FROM (
        SELECT id, sum(cardinality(turns)) OVER (ORDER BY number DESC) - cardinality(turns) AS later
        FROM "Trial" WHERE "userId" = ${userId} AND mode = ${mode}) AS counted
      WHERE later >= ${LADDER_FLEETS.counted}::int)`;
}
