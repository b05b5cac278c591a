import { execFile } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { DAY_SECONDS } from "@/lib/rules";
import { PROGRAM } from "@/scripts/site-process";
import { makeMany, millisecondsOf, ROUNDS, reportRounds } from "../figures";
import { SHOTS_IN_A_GAME } from "../script";
import { newSite, whileRunning } from "../targets/servers";
import { newGuest, post, siteTable } from "../targets/site";
import { Wire } from "../wire";

const BETWEEN_SHOTS_MS = 20;
/** Notices and other work follow a request's answer. */
const AFTERMATH_MS = 1_000;

/** Sets something up, and gives the work during which shots are timed. */
type Disturbance = (origin: string) => Promise<() => Promise<unknown>>;

/** Each entrant has a page open, which is told of their games. */
async function newEntrant(origin: string): Promise<string> {
  const token = await newGuest(origin);
  await (await Wire.open(origin, { token })).ask("watch_notices", {});
  return token;
}

async function newTournament(origin: string, terms: object, entrants: number) {
  const organiser = await newGuest(origin);
  const { id } = await post<{ id: string }>(origin, "/tournaments", organiser, {
    name: "Crowd",
    ...terms,
  });
  const join = (token: string): Promise<unknown> => post(origin, `/tournaments/${id}/join`, token);
  await makeMany(entrants, async () => join(await newEntrant(origin)));
  return { join, start: () => post(origin, `/tournaments/${id}/start`, organiser) };
}

function roundRobins(count: number): Disturbance {
  return async (origin) => {
    const terms = { format: "round-robin", turnSeconds: DAY_SECONDS };
    const all = await makeMany(count, () => newTournament(origin, terms, 32));
    return () => Promise.all(all.map(({ start }) => start()));
  };
}

/** Each is as tight as a board can be, or too tight, and so takes a long search. */
function crowdedRules(index: number): object {
  const fleet = Array.from({ length: 12 }, (_, ship) => ({
    name: `Ship ${ship}`,
    length: 2 + ((ship + index) % 4),
  }));
  return { rows: 8 + (index % 3), columns: 8 + (index % 5), spacing: "apart", fleet };
}

const DISTURBANCES: Readonly<Record<string, Disturbance>> = {
  "nothing else happens": async () => async () => {},
  "a round robin of days for 32 starts": roundRobins(1),
  "ten of those start at once": roundRobins(10),
  async "100 join an arena"(origin) {
    const { join } = await newTournament(origin, { format: "arena" }, 0);
    const tokens = await makeMany(100, () => newEntrant(origin));
    return () => Promise.all(tokens.map(join));
  },
  "an arena of 500 starts": async (origin) =>
    (await newTournament(origin, { format: "arena" }, 500)).start,
  async "20 crowded fleets are checked"(origin) {
    const tokens = await makeMany(20, () => newGuest(origin));
    const ask = (token: string, index: number) =>
      post(origin, "/games", token, { opponent: "invite", rules: crowdedRules(index) });
    return () => Promise.allSettled(tokens.map(ask));
  },
  async "a bot hunts 300 fleets"(origin) {
    const { token } = await post<{ token: string }>(origin, "/guests", undefined, { bot: true });
    const words = [
      PROGRAM,
      "trial",
      origin,
      "--games",
      "300",
      "--program",
      `"${process.execPath}" docs/examples/hunter.mjs`,
    ];
    return () =>
      promisify(execFile)(process.execPath, words, {
        env: { ...process.env, BATTLESHIP_TOKEN: token },
      });
  },
};

/** On a fresh server. */
function measure(disturbance: Disturbance): Promise<{ slowestShot: number; ms: number }> {
  const site = newSite();
  return whileRunning([site], async () => {
    const work = await disturbance(site.origin);
    const table = await siteTable(site.origin);
    await table.deal();
    await table.shoot(0);
    let [isDone, slowestShot] = [false, 0];
    const working = millisecondsOf(work).finally(async () => {
      isDone = await pause(AFTERMATH_MS, true);
    });
    for (let shot = 1; !isDone; shot++) {
      if (shot % SHOTS_IN_A_GAME === 0) await table.deal();
      slowestShot = Math.max(
        slowestShot,
        await millisecondsOf(() => table.shoot(shot % SHOTS_IN_A_GAME)),
      );
      await pause(BETWEEN_SHOTS_MS);
    }
    return { slowestShot, ms: await working };
  });
}

export async function stalls(): Promise<void> {
  const cases = Object.entries(DISTURBANCES).map(([name, disturbance]) => ({
    name,
    disturbance,
    shots: [] as number[],
    times: [] as number[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { disturbance, shots, times } of cases) {
      const { slowestShot, ms } = await measure(disturbance);
      shots.push(slowestShot);
      times.push(ms / 1000);
    }
  }
  for (const { name, shots, times } of cases) {
    reportRounds(`The slowest shot while ${name}`, shots, "ms");
    reportRounds("  which takes", times, "s", 1);
  }
}
