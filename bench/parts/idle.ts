import { setTimeout as pause } from "node:timers/promises";
import type { SiteProcess } from "@/scripts/site-process";
import { ROUNDS, reportRounds, residentMegabytes } from "../figures";
import { SHOTS_IN_A_GAME } from "../script";
import { newSite, whileRunning } from "../targets/servers";
import { post, siteTable } from "../targets/site";
import { Wire } from "../wire";

const SETTLING_MS = 60_000;
const WATCHED_MS = 120_000;
const METRICS_TOKEN = "only-for-this-benchmark";

async function page({ origin }: SiteProcess, path: string): Promise<string> {
  const headers = { Authorization: `Bearer ${METRICS_TOKEN}` };
  return (await fetch(origin + path, { headers })).text();
}

async function statementsOf(site: SiteProcess): Promise<number> {
  const metrics = await page(site, "/metrics");
  return Number(/^battleship_database_seconds_count (\d+)/m.exec(metrics)?.[1]);
}

/** A visit and a game, after which a game of days waits. Gives a lobby that stays open. */
async function visitAndPlay(site: SiteProcess): Promise<Wire> {
  const table = await siteTable(site.origin);
  for (const path of ["/", `/game/${await table.deal()}`]) await page(site, path);
  for (let number = 0; number < SHOTS_IN_A_GAME; number++) await table.shoot(number);
  table.close();
  const { token } = await post<{ token: string }>(site.origin, "/guests");
  await post(site.origin, "/games", token, {
    opponent: { computer: "cadet" },
    turnSeconds: 86_400,
  });
  const lobby = await Wire.open(site.origin, { token });
  for (const name of ["watch_lobby", "watch_notices"]) await lobby.ask(name, {});
  await statementsOf(site);
  return lobby;
}

async function watch(site: SiteProcess): Promise<{ megabytes: number; statements: number }> {
  await pause(SETTLING_MS);
  const before = await statementsOf(site);
  await pause(WATCHED_MS);
  const megabytes = residentMegabytes(site.pid);
  const after = await statementsOf(site);
  const forTheMetrics = (await statementsOf(site)) - after;
  return { megabytes, statements: after - before - forTheMetrics };
}

/** Idle sites do not disturb each other, so the rounds run side by side. */
export async function idle(): Promise<void> {
  const sites = Array.from({ length: ROUNDS }, () => newSite({ METRICS_TOKEN }));
  await whileRunning(sites, async () => {
    const lobbies: Wire[] = [];
    for (const site of sites) lobbies.push(await visitAndPlay(site));
    const rounds = await Promise.all(sites.map(watch));
    const memory = rounds.map(({ megabytes }) => megabytes);
    const rates = rounds.map(({ statements }) => (statements * 10_000) / WATCHED_MS);
    reportRounds("Idle: memory", memory, "MB");
    reportRounds("Idle: statements", rates, "in ten seconds", 2);
    for (const lobby of lobbies) lobby.close();
  });
}
