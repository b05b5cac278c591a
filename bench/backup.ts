// Backs up a running embedded site of 100,000 games by the command, and times shots meanwhile.

import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { openDatabase } from "@/lib/server/platform/db/database";
import { createLog } from "@/lib/server/platform/log";
import { scratchFolder } from "@/scripts/scratch-folder";
import { PROGRAM, SiteProcess } from "@/scripts/site-process";
import { makeMany, millisecondsOf, quantile, report, residentMegabytes } from "./figures";
import { SHOTS_IN_A_GAME, type Table } from "./script";
import { addGames } from "./stored-games";
import { siteTable } from "./targets/site";

const GAMES = 100_000;
const EVENTS_A_GAME = 90;
const GAMES_AT_A_TIME = 5_000;
const TABLES = 50;
const BETWEEN_SHOTS_MS = 500;
const BASELINE_MS = 60_000;

const dataDir = scratchFolder();
const file = join(scratchFolder(), "site.backup");
const site = new SiteProcess({ DATA_DIR: dataDir, RATE_LIMITS: "off", BACKUP_KEEP: "0" });

async function fill(): Promise<void> {
  const database = await openDatabase({ dataDir, databaseUrl: undefined }, createLog());
  for (let from = 0; from < GAMES; from += GAMES_AT_A_TIME) {
    await addGames(database.prisma, from, from + GAMES_AT_A_TIME, EVENTS_A_GAME);
  }
  await database.prisma.$executeRaw`VACUUM (ANALYZE)`;
  await database.close();
}

async function measureDuring(
  name: string,
  tables: readonly Table[],
  work: () => Promise<unknown>,
): Promise<void> {
  const times: number[] = [];
  let [isUnderWay, peak] = [true, 0];
  async function play(table: Table, index: number): Promise<void> {
    await pause((index * BETWEEN_SHOTS_MS) / TABLES);
    for (let number = 0; isUnderWay; number = (number + 1) % SHOTS_IN_A_GAME) {
      if (number === 0) await table.deal();
      times.push(await millisecondsOf(() => table.shoot(number)));
      await pause(BETWEEN_SHOTS_MS);
    }
  }
  const sampler = setInterval(() => {
    peak = Math.max(peak, residentMegabytes(site.pid));
  }, 2_000);
  const playing = Promise.all(tables.map(play));
  const ms = await millisecondsOf(work);
  isUnderWay = false;
  clearInterval(sampler);
  await playing;
  report(`${name}: took`, ms / 1000, "s", 0);
  for (const [label, share] of [
    ["median", 0.5],
    ["p99", 0.99],
    ["slowest", 1],
  ] as const) {
    report(`${name}: ${label} of ${times.length} shots`, quantile(times, share), "ms");
  }
  report(`${name}: the site's memory at its peak`, peak, "MB", 0);
}

await fill();
await site.start();
try {
  const tables = await makeMany(TABLES, () => siteTable(site.origin));
  await measureDuring("No backup", tables, () => pause(BASELINE_MS));
  const env = site.environment as NodeJS.ProcessEnv;
  await measureDuring("Backup", tables, () =>
    promisify(execFile)(process.execPath, [PROGRAM, "backup", file], { env }),
  );
  report("The backup's size", statSync(file).size / 1e6, "MB", 0);
  for (const table of tables) table.close();
} finally {
  await site.stop();
}
