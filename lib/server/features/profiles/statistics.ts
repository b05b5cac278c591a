import { LEVELS, type Level } from "@/lib/protocol/levels";
import type { Mode } from "@/lib/rules";
import type { Prisma } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import { computerUser } from "@/lib/server/platform/users";
import type { LevelRecords, Statistics, Tally } from "./protocol";

/** A player's games of one mode, against one level or against people. */
interface Group extends Tally {
  readonly mode: Mode;
  readonly computerId: string | null;
  readonly shots: number;
  readonly hits: number;
  readonly sinkingWins: number;
  readonly sinkingShots: number;
}

/** With a mode, all but `byMode` count only that mode's games. */
export async function statisticsOf(
  prisma: Prisma,
  userId: string,
  mode?: Mode,
): Promise<Statistics> {
  const seats = sql`"Seat" WHERE "userId" = ${userId} AND result IN ('won', 'lost')`;
  const all = await prisma.$queryRaw<Group[]>`
    SELECT mode, CASE WHEN "opponentId" LIKE 'computer-%' THEN "opponentId" END AS "computerId",
      count(*) FILTER (WHERE result = 'won')::int AS won,
      count(*) FILTER (WHERE result = 'lost')::int AS lost,
      sum("shotCount")::int AS shots, sum("hitCount")::int AS hits,
      count(*) FILTER (WHERE result = 'won' AND reason = 'sunk' AND place IS NULL)::int AS "sinkingWins",
      coalesce(sum("shotCount") FILTER (WHERE result = 'won' AND reason = 'sunk' AND place IS NULL), 0)::int AS "sinkingShots"
    FROM ${seats} GROUP BY 1, 2`;
  const [inOrder] = await prisma.$queryRaw<{ results: string | null }[]>`
    SELECT string_agg(CASE WHEN result = 'won' THEN 'w' ELSE 'l' END, '' ORDER BY "endedAt") AS results
    FROM ${seats} AND mode = coalesce(${mode ?? null}::text, mode)`;
  const quickest = await prisma.seat.findFirst({
    where: { userId, mode, result: "won", reason: "sunk", place: null },
    orderBy: [{ shotCount: "asc" }, { endedAt: "asc" }],
    select: { gameId: true, shotCount: true },
  });

  const groups = all.filter((group) => !mode || group.mode === mode);

  const byLevel = LEVELS.map((level) => {
    const against = groups.filter((group) => group.computerId === computerUser(level).id);
    return [level, against.length > 0 ? tallyOf(against) : undefined];
  });
  const byMode = all.map(({ mode }) => [mode, tallyOf(all.filter((group) => group.mode === mode))]);
  return {
    total: tallyOf(groups),
    byMode: Object.fromEntries(byMode),
    byLevel: Object.fromEntries(byLevel),
    hitRate: ratio(sum(groups, "hits"), sum(groups, "shots")),
    meanShotsToWin: ratio(sum(groups, "sinkingShots"), sum(groups, "sinkingWins")),
    quickestWin: quickest && { shots: quickest.shotCount ?? 0, gameId: quickest.gameId },
    winStreak: winStreakOf(inOrder?.results ?? ""),
  };
}

export async function recordAgainst(
  prisma: Prisma,
  userId: string,
  opponentId: string,
): Promise<Tally> {
  const where = { userId, opponentId };
  const rows = await prisma.seat.groupBy({ by: ["result"], where, _count: true });
  const count = (result: string): number => rows.find((row) => row.result === result)?._count ?? 0;
  return { won: count("won"), lost: count("lost") };
}

/** For the lobby, which must not wait for all of a player's statistics. */
export async function recordsByLevel(prisma: Prisma, userId: string): Promise<LevelRecords> {
  const records = LEVELS.map(async (level) => [
    level,
    await recordAgainst(prisma, userId, computerUser(level).id),
  ]);
  return Object.fromEntries(await Promise.all(records));
}

/** Whether winning this game is, or would be, the player's first win against a level. */
export async function wouldBeFirstWin(
  prisma: Prisma,
  userId: string,
  level: Level,
  gameId: string,
): Promise<boolean> {
  const first = await prisma.seat.findFirst({
    where: { userId, opponentId: computerUser(level).id, result: "won" },
    orderBy: { endedAt: "asc" },
    select: { gameId: true },
  });
  return first === null || first.gameId === gameId;
}

function winStreakOf(results: string): Statistics["winStreak"] {
  const runs = results.split("l").map((run) => run.length);
  return { current: runs.at(-1) ?? 0, best: runs.reduce((best, run) => Math.max(best, run)) };
}

type Counted = Exclude<keyof Group, "mode" | "computerId">;

function sum(groups: readonly Group[], field: Counted): number {
  return groups.reduce((total, group) => total + group[field], 0);
}

function tallyOf(groups: readonly Group[]): Tally {
  return { won: sum(groups, "won"), lost: sum(groups, "lost") };
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}
