// Plays 20,000 whole games, which is two million shots, and then kills the server.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@/scripts/scratch-folder";
import { SiteProcess } from "@/scripts/site-process";
import { makeMany, millisecondsOf, report, residentMegabytes } from "./figures";
import { SHOTS_IN_A_GAME } from "./script";
import { siteTable } from "./targets/site";

const GAMES = Number(process.argv[2] ?? 20_000);
const dataDir = scratchFolder();
const site = await new SiteProcess({ DATA_DIR: dataDir, RATE_LIMITS: "off" }).start();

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
        report(`${finished} games: memory`, residentMegabytes(site.pid), "MB", 0);
        report(`${finished} games: write-ahead log`, logMegabytes(), "MB", 0);
      }
    }),
  );
  for (const table of tables) table.close();
  await site.stop("SIGKILL");
  report("Ready again after a kill", (await millisecondsOf(() => site.start())) / 1000, "s");
} finally {
  await site.stop("SIGKILL");
}
