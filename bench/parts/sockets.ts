import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { freePort } from "@/scripts/local-postgres";
import { SiteProcess } from "@/scripts/site-process";
import {
  compare,
  makeMany,
  millisecondsOf,
  quantile,
  ROUNDS,
  report,
  reportRounds,
  residentMegabytes,
} from "../figures";
import { SHOTS_IN_A_GAME, type Table } from "../script";
import { boardgameTable, relayTable } from "../targets/baselines";
import { newSite, whileRunning } from "../targets/servers";
import { siteTable } from "../targets/site";
import { Wire } from "../wire";

async function withDealt<T>(
  count: number,
  open: () => Promise<Table>,
  measure: (tables: Table[]) => Promise<T>,
): Promise<T> {
  const tables = await makeMany(count, async () => {
    const table = await open();
    await table.deal();
    return table;
  });
  return measure(tables).finally(() => tables.map((table) => table.close()));
}

/** The time from each shot to the opponent hearing of it. */
async function playPaced(
  table: Table,
  { from, shots, everyMs, afterMs }: Record<"from" | "shots" | "everyMs" | "afterMs", number>,
): Promise<number[]> {
  const start = performance.now() + afterMs;
  const times: number[] = [];
  for (let number = 0; number < shots; number++) {
    await pause(Math.max(start + number * everyMs - performance.now(), 0));
    times.push(await millisecondsOf(() => table.shoot(from + number)));
  }
  return times;
}

async function playFlatOut(table: Table): Promise<void> {
  for (let number = 0; number < SHOTS_IN_A_GAME; number++) await table.shoot(number);
}

export async function throughput(): Promise<void> {
  if (!existsSync("bench/peer/node_modules"))
    execSync("npm ci", { cwd: "bench/peer", stdio: "inherit" });
  const peer = new SiteProcess({ NODE_ENV: "production", PORT: `${await freePort()}` }, [
    "bench/peer/server.cjs",
  ]);
  const [site, relay] = [newSite(), new SiteProcess({}, ["bench/targets/relay.mjs"])];
  const bytes = new Map<SiteProcess, number>();
  const rateOf =
    (server: SiteProcess, open: (origin: string) => Promise<Table>) => (): Promise<number> =>
      withDealt(
        500,
        () => open(server.origin),
        async (tables) => {
          Wire.bytesHeard = 0;
          const ms = await millisecondsOf(() => Promise.all(tables.map(playFlatOut)));
          const shots = tables.length * SHOTS_IN_A_GAME;
          bytes.set(server, Wire.bytesHeard / shots);
          return (1000 * shots) / ms;
        },
      );
  await whileRunning([peer, site, relay], () =>
    compare("shots/s in 500 games flat out", {
      "boardgame.io": rateOf(peer, boardgameTable),
      "This site": rateOf(site, siteTable),
      "Bare relay": rateOf(relay, relayTable),
    }),
  );
  for (const [name, server] of Object.entries({
    "boardgame.io": peer,
    "This site": site,
    "Bare relay": relay,
  }))
    report(`${name}: sent to both players`, bytes.get(server) ?? 0, "bytes a shot", 0);
}

export async function latency(): Promise<void> {
  const runs: { times: number[]; megabytes: number }[] = [];
  const shots = Math.floor(SHOTS_IN_A_GAME / ROUNDS);
  const site = newSite();
  await whileRunning([site], () =>
    withDealt(
      2_000,
      () => siteTable(site.origin),
      async (tables) => {
        for (let from = 0; runs.length < ROUNDS; from += shots) {
          // Games are spread evenly over the two seconds.
          const times = await Promise.all(
            tables.map((table, index) =>
              playPaced(table, { from, shots, everyMs: 2_000, afterMs: index }),
            ),
          );
          runs.push({ times: times.flat(), megabytes: residentMegabytes(site.pid) });
        }
      },
    ),
  );
  const label = "2,000 games, a shot every 2 s:";
  reportRounds(
    `${label} median`,
    runs.map(({ times }) => quantile(times, 0.5)),
    "ms",
    1,
  );
  reportRounds(
    `${label} p99`,
    runs.map(({ times }) => quantile(times, 0.99)),
    "ms",
    1,
  );
  reportRounds(
    `${label} memory`,
    runs.map(({ megabytes }) => megabytes),
    "MB",
  );
}

export async function spectators(): Promise<void> {
  const site = newSite();
  await whileRunning([site], async () => {
    const table = await siteTable(site.origin);
    const gameId = await table.deal();
    const crowd = await makeMany(1_000, () => Wire.open(site.origin));
    await Promise.all(crowd.map((wire) => wire.ask("watch", { gameId })));
    const times = await playPaced(table, {
      from: 0,
      shots: SHOTS_IN_A_GAME,
      everyMs: 150,
      afterMs: 1_500,
    });
    report("1,000 spectators: the players' p99", quantile(times, 0.99), "ms");
    for (const each of [table, ...crowd]) each.close();
  });
}
