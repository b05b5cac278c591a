// Plays 20,000 whole games, which is two million shots, and then kills the server.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { scratchFolder } from "@/scripts/scratch-folder";
import { PROGRAM, SiteProcess } from "@/scripts/site-process";
import { makeMany, millisecondsOf, report, residentMegabytes } from "./figures";
import { SHOTS_IN_A_GAME } from "./script";
import { siteTable } from "./targets/site";

const GAMES = Number(process.argv[2] ?? 20_000);
const dataDir = scratchFolder();
const command = ["--expose-gc", "--import=./bench/targets/heap-gauge.mjs", PROGRAM];
const site = await new SiteProcess({ DATA_DIR: dataDir, RATE_LIMITS: "off" }, command).start();

/** The process's size swings with its garbage. A leak shows in what outlives a collection. */
async function liveHeapMegabytes(): Promise<number> {
  site.output = "";
  site.signal("SIGUSR2");
  for (;;) {
    const [, bytes] = /Live heap: (\d+)\n/.exec(site.output) ?? [];
    if (bytes) return Number(bytes) / 2 ** 20;
    await pause(50);
  }
}

function logMegabytes(): number {
  const folder = join(dataDir, "database", "pg_wal");
  const sizes = readdirSync(folder).map(
    (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0,
  );
  return sizes.reduce((sum, size) => sum + size) / 2 ** 20;
}

try {
  const tables = await makeMany(200, () => siteTable(site.origin));
  let [started, finished] = [0, 0];
  await Promise.all(
    tables.map(async (table) => {
      while (started++ < GAMES) {
        await table.deal();
        for (let number = 0; number < SHOTS_IN_A_GAME; number++) await table.shoot(number);
        if (++finished % (GAMES / 10) !== 0) continue;
        const stage = `${finished} games`;
        report(`${stage}: memory`, residentMegabytes(site.pid), "MB", 0);
        report(`${stage}: write-ahead log`, logMegabytes(), "MB", 0);
        report(`${stage}: live heap`, await liveHeapMegabytes(), "MB", 0);
      }
    }),
  );
  for (const table of tables) table.close();
  await site.stop("SIGKILL");
  report("Ready again after a kill", (await millisecondsOf(() => site.start())) / 1000, "s");
} finally {
  await site.stop("SIGKILL");
}
