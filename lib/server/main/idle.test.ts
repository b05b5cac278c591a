import { expect, test } from "vitest";
import { startBattle } from "@/lib/server/testing/client";
import { POSTGRES_URL } from "@/lib/server/testing/databases";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const DAY = 86_400;

/** Lets each second go by as it really would, and gives how many statements that took. */
async function statementsIn(seconds) {
  const { metrics, jobs } = site.services;
  const count = async () =>
    (await metrics.databaseSeconds.get()).values.find(({ metricName }) => /count/.test(metricName))
      .value;
  await site.pass(3_000);
  await site.pass(0);
  const before = await count();
  for (let second = 0; second < seconds; second++) {
    site.time.now += 1_000;
    await jobs.runAllNow(2_000);
  }
  return (await count()) - before;
}

// Several processes must keep asking, since each could miss what another has stored.
test.skipIf(POSTGRES_URL)(
  "an idle site leaves its database alone, and still keeps every time",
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

    expect(await statementsIn(120)).toBe(0);
    await site.restart(60_000);
    const host = slow.host.at(site);
    expect((await host.view(slow.id)).turn.deadline, "only downtime moves it").toBe(
      deadline + 60_000,
    );

    await statementsIn(0);
    await site.pass(startsAt - site.time.now);
    expect((await host.get(`/tournaments/${id}`)).phase).toBe("running");
    expect(await statementsIn(10), "while a clock runs").toBeGreaterThanOrEqual(10);
  },
);
