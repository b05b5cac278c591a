import { makeMany, quantile, ROUNDS, report, reportRounds, residentMegabytes } from "../figures";
import { SHOTS_IN_A_GAME } from "../script";
import { playPaced, withDealt } from "../tables";
import { newSite, whileRunning } from "../targets/servers";
import { siteTable } from "../targets/site";
import { Wire } from "../wire";

export async function latency(): Promise<void> {
  const runs: { times: number[]; megabytes: number }[] = [];
  const shots = SHOTS_IN_A_GAME / 5;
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
