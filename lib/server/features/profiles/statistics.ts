import { LEVELS, type Level } from "@/lib/protocol/levels";
import type { Mode } from "@/lib/rules";
import type { Prisma } from "@/lib/server/platform/db/database";
import { computerUser } from "@/lib/server/platform/users";
import type { LevelRecords, Statistics, Tally } from "./protocol";
import type { Group, Totals } from "./running-totals";

/** With a mode, all but `byMode` count only that mode's games. */
export function statisticsOf({ groups: all, results }: Totals, mode?: Mode): Statistics {
  const groups = all.filter((group) => !mode || group.mode === mode);
  const [quickest] = groups.flatMap((group) => group.quickest ?? []).sort();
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
    quickestWin: quickest
      ? { shots: Number(quickest.slice(0, 3)), gameId: quickest.slice(3) }
      : null,
    winStreak: winStreakOf(results),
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

type Counted = Exclude<keyof Group, "mode" | "computerId" | "quickest">;

function sum(groups: readonly Group[], field: Counted): number {
  return groups.reduce((total, group) => total + group[field], 0);
}

function tallyOf(groups: readonly Group[]): Tally {
  return { won: sum(groups, "won"), lost: sum(groups, "lost") };
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}
