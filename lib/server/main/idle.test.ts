import { expect, test } from "vitest";
import { TIME_TO_RECONNECT_MS } from "@/lib/server/platform/play-clock";
import { startBattle } from "@/lib/server/testing/client";
import { POSTGRES_URL } from "@/lib/server/testing/databases";
import { siteWithOwnDatabase } from "@/lib/server/testing/test-site";

const site = siteWithOwnDatabase();
const DAY = 86_400;

/** The statements of the quietest of some seconds. Real timers can add to any one of them. */
async function statementsInASecond() {
  const { metrics, jobs } = site.services;
  const count = async () =>
    (await metrics.databaseSeconds.get()).values.find(({ metricName }) => /count/.test(metricName))
      .value;
  await site.pass(3_000);
  await site.pass(0);
  const counts = [];
  for (let second = 0; second < 20; second++) {
    const before = await count();
    site.time.now += 1_000;
    await jobs.runAllNow(2_000);
    counts.push((await count()) - before);
  }
  return Math.min(...counts);
}

// On PostgreSQL, the processes also look for each other.
test.skipIf(POSTGRES_URL)(
  "an idle site runs only its heartbeat and its two sweeps, and keeps every time",
  async () => {
    const slow = await startBattle(site, { turnSeconds: DAY });
    const startsAt = site.time.now + 3_600_000;
    const { id } = await slow.host.post("/tournaments", {
      name: "Later",
      format: "arena",
      startsAt,
    });
    await (await slow.host.connect()).emitWithAck("watch_lobby", {});
    const { deadline } = (await slow.host.view(slow.id)).turn;

    // Here the sweep of tournaments, of two statements, also runs every second.
    expect(await statementsInASecond()).toBe(4);
    await site.restart(60_000);
    const host = slow.host.at(site);
    expect((await host.view(slow.id)).turn.deadline, "only downtime moves it").toBe(
      deadline + 60_000 + TIME_TO_RECONNECT_MS,
    );

    await site.pass(startsAt - site.time.now);
    expect((await host.get(`/tournaments/${id}`)).phase).toBe("running");
  },
);
