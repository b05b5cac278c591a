// Drives the production server, and two baselines, through real sockets.
// Name parts to run only those: throughput, latency, spectators.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { freePort } from "@/scripts/local-postgres";
import { scratchFolder } from "@/scripts/scratch-folder";
import { SiteProcess } from "@/scripts/site-process";
import { makeMany, millisecondsOf, quantile, report, residentMegabytes } from "./figures";
import { SHOTS_IN_A_GAME, type Table } from "./script";
import { boardgameTable, relayTable } from "./targets/baselines";
import { siteTable } from "./targets/site";
import { Wire } from "./wire";

const newSite = (): SiteProcess =>
  new SiteProcess({ DATA_DIR: scratchFolder(), RATE_LIMITS: "off" });

async function withTables<T>(
  server: SiteProcess,
  open: (origin: string) => Promise<Table>,
  count: number,
  measure: (tables: Table[]) => Promise<T>,
): Promise<T> {
  await server.start();
  try {
    const tables = await makeMany(count, () => open(server.origin));
    return await measure(tables).finally(() => tables.map((table) => table.close()));
  } finally {
    await server.stop("SIGKILL");
  }
}

async function dealAll(tables: readonly Table[]): Promise<void> {
  const undealt = [...tables];
  await makeMany(tables.length, async () => undealt.pop()?.deal());
}

/** The time from each shot to the opponent hearing of it. */
async function playPaced(
  table: Table,
  shots: number,
  everyMs: number,
  afterMs = 0,
): Promise<number[]> {
  const start = performance.now() + afterMs;
  const times: number[] = [];
  for (let number = 0; number < shots; number++) {
    await pause(Math.max(start + number * everyMs - performance.now(), 0));
    times.push(await millisecondsOf(() => table.shoot(number)));
  }
  return times;
}

async function throughput(): Promise<void> {
  if (!existsSync("bench/peer/node_modules"))
    execSync("npm ci", { cwd: "bench/peer", stdio: "inherit" });
  const peer = new SiteProcess({ NODE_ENV: "production", PORT: `${await freePort()}` }, [
    "bench/peer/server.cjs",
  ]);
  const contenders = [
    ["This site", newSite(), siteTable],
    ["boardgame.io", peer, boardgameTable],
    ["Bare relay", new SiteProcess({}, ["bench/targets/relay.mjs"]), relayTable],
  ] as const;
  for (const [name, server, open] of contenders) {
    await withTables(server, open, 500, async (tables) => {
      await dealAll(tables);
      Wire.bytesHeard = 0;
      async function playFlatOut(table: Table): Promise<void> {
        for (let number = 0; number < SHOTS_IN_A_GAME; number++) await table.shoot(number);
      }
      const ms = await millisecondsOf(() => Promise.all(tables.map(playFlatOut)));
      const shots = tables.length * SHOTS_IN_A_GAME;
      report(`${name}: 500 whole games flat out`, (1000 * shots) / ms, "shots/s", 0);
      report(`${name}: sent to both players`, Wire.bytesHeard / shots, "bytes a shot", 0);
    });
  }
}

async function latency(): Promise<void> {
  const site = newSite();
  await withTables(site, siteTable, 2_000, async (tables) => {
    await dealAll(tables);
    // Games are spread evenly over the two seconds.
    const times = (
      await Promise.all(tables.map((table, index) => playPaced(table, 30, 2_000, index)))
    ).flat();
    report("2,000 games, a shot every 2 s: median", quantile(times, 0.5), "ms");
    report("2,000 games, a shot every 2 s: p99", quantile(times, 0.99), "ms");
    report("2,000 games: memory", residentMegabytes(site.pid), "MB", 0);
  });
}

async function spectators(): Promise<void> {
  const site = newSite();
  await withTables(site, siteTable, 1, async ([table]) => {
    if (!table) return;
    const gameId = await table.deal();
    const crowd = await makeMany(1_000, () => Wire.open(site.origin));
    await Promise.all(crowd.map((wire) => wire.ask("watch", { gameId })));
    const times = await playPaced(table, SHOTS_IN_A_GAME, 150, 1_500);
    report("1,000 spectators: the players' p99", quantile(times, 0.99), "ms");
    for (const wire of crowd) wire.close();
  });
}

const wanted = process.argv.slice(2);
for (const part of [throughput, latency, spectators]) {
  if (wanted.length === 0 || wanted.includes(part.name)) await part();
}
