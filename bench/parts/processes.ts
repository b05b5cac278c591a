import { setTimeout as pause } from "node:timers/promises";
import { atSeat } from "@/lib/rules";
import { startLocalPostgres } from "@/scripts/local-postgres";
import { mean, millisecondsOf, processorMs, ROUNDS, report, reportRounds } from "../figures";
import type { Table } from "../script";
import { playPaced, withDealt } from "../tables";
import { newSite, whileRunning } from "../targets/servers";
import { siteTable } from "../targets/site";
import { Wire } from "../wire";

const GAMES = 300;
const PACE = { shots: 10, everyMs: 1_000 };

/** On PostgreSQL, each game has a player at each of the first processes, and the last process has none. */
async function amongProcesses(count: number): Promise<void> {
  const postgres = await startLocalPostgres();
  const sites = Array.from({ length: count }, () => newSite({ DATABASE_URL: postgres.url }));
  const origin = (index: number): string => atSeat(sites, index % (count - 1)).origin;
  async function sharesOfACore(work: () => Promise<unknown>): Promise<number[]> {
    const before = sites.map(({ pid }) => processorMs(pid));
    const ms = await millisecondsOf(work);
    return sites.map(({ pid }, index) => (100 * (processorMs(pid) - atSeat(before, index))) / ms);
  }
  await whileRunning(sites, async () => {
    // A process that has just started is still compiling and collecting.
    await pause(2 * PACE.shots * PACE.everyMs);
    const atRest = await sharesOfACore(() => pause(PACE.shots * PACE.everyMs));
    let dealt = 0;
    const rounds: number[][] = [];
    await withDealt(
      GAMES,
      () => siteTable(origin(dealt), Wire.open, origin(++dealt)),
      async (tables) => {
        for (let from = 0; rounds.length < ROUNDS; from += PACE.shots) {
          const play = (table: Table, index: number) =>
            playPaced(table, { ...PACE, from, afterMs: (index * PACE.everyMs) / GAMES });
          rounds.push(await sharesOfACore(() => Promise.all(tables.map(play))));
        }
      },
    );
    const label = `${count} processes, ${GAMES} shots a second:`;
    report(`${label} one on an empty site`, mean(atRest), "% of a core");
    reportRounds(
      `${label} one with players`,
      rounds.map((shares) => mean(shares.slice(0, -1))),
      "% of a core",
      1,
    );
    reportRounds(
      `${label} the one with none`,
      rounds.map((shares) => mean(shares.slice(-1))),
      "% of a core",
      1,
    );
  }).finally(() => postgres.remove());
}

export async function processes(): Promise<void> {
  for (const count of [2, 4]) await amongProcesses(count);
}
