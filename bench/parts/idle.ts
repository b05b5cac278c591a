import { setTimeout as pause } from "node:timers/promises";
import { report, residentMegabytes } from "../figures";
import { SHOTS_IN_A_GAME } from "../script";
import { newSite, whileRunning } from "../targets/servers";
import { post, siteTable } from "../targets/site";
import { Wire } from "../wire";

const SETTLING_MS = 60_000;
const WATCHED_MS = 120_000;

/** A site that has had a visit and a game, where a lobby stays open and a game of days waits. */
export async function idle(): Promise<void> {
  const site = newSite({ METRICS_TOKEN: "only-for-this-benchmark" });
  const page = async (path: string): Promise<string> =>
    (
      await fetch(site.origin + path, {
        headers: { Authorization: `Bearer ${site.environment.METRICS_TOKEN}` },
      })
    ).text();
  const statements = async (): Promise<number> =>
    Number(/^battleship_database_seconds_count (\d+)/m.exec(await page("/metrics"))?.[1]);

  await whileRunning([site], async () => {
    const table = await siteTable(site.origin);
    for (const path of ["/", `/game/${await table.deal()}`]) await page(path);
    for (let number = 0; number < SHOTS_IN_A_GAME; number++) await table.shoot(number);
    table.close();
    const { token } = await post<{ token: string }>(site.origin, "/guests");
    await post(site.origin, "/games", token, {
      opponent: { computer: "cadet" },
      turnSeconds: 86_400,
    });
    const lobby = await Wire.open(site.origin, { token });
    for (const name of ["watch_lobby", "watch_notices"]) await lobby.ask(name, {});
    await statements();

    await pause(SETTLING_MS);
    const before = await statements();
    await pause(WATCHED_MS);
    report("Idle: memory", residentMegabytes(site.pid), "MB", 0);
    const after = await statements();
    const forTheMetrics = (await statements()) - after;
    report(
      "Idle: statements in ten seconds",
      ((after - before - forTheMetrics) * 10_000) / WATCHED_MS,
      "",
      2,
    );
    lobby.close();
  });
}
