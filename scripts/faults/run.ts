// Plays games while servers are killed, PostgreSQL crashes, sockets are cut and commands are sent
// twice. The seed fixes the faults and the players' choices, though not how they interleave.

import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { atSeat, pick, randomBelow, seededRandom } from "@/lib/rules";
import { type LocalPostgres, startLocalPostgres } from "../local-postgres";
import { scratchFolder } from "../scratch-folder";
import { SiteProcess } from "../site-process";
import { auditOutput, auditPlayer } from "./audit";
import { Classroom } from "./classroom";
import { Correspondents } from "./correspondents";
import { Hunters } from "./hunters";
import { Tables } from "./tables";
import { Tournaments } from "./tournaments";
import { Trialist } from "./trialists";

const MOST_SHOTS_BETWEEN_FAULTS = 400;
const KILLS_PER_OUTAGE = 4;
const KILLS_PER_REPORT = 50;

/** Only there to end a hang. */
const LONGEST_STEP_MS = 180_000;

const { values: flags } = parseArgs({
  options: {
    kills: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
    postgres: { type: "boolean", default: false },
  },
});
const random = seededRandom(Number(flags.seed));
const postgres = flags.postgres ? await startLocalPostgres() : null;
const storage = postgres ? { DATABASE_URL: postgres.url } : { DATA_DIR: scratchFolder() };
const correspondents = new Correspondents();
const settings = {
  ...storage,
  RATE_LIMITS: "off",
  PUSH_ORIGINS: await correspondents.startPushService(),
};
const servers = Array.from({ length: postgres ? 2 : 1 }, () => new SiteProcess(settings));
const counts = { kills: 0, outages: 0, cuts: 0 };

process.on("exit", () => {
  for (const server of servers) void server.stop("SIGKILL");
  postgres?.remove();
});
const watchdog = setTimeout(() => assert.fail("A game could not go on."), LONGEST_STEP_MS);

async function crash(database: LocalPostgres): Promise<void> {
  database.stop("immediate");
  for (const { origin } of servers) {
    const response = await fetch(`${origin}/api/v1/guests`, { method: "POST" });
    assert.equal(response.status, 503);
    assert.match((await response.json()).error.message, /Try again/);
  }
  database.start();
  counts.outages++;
}

await Promise.all(servers.map((server) => server.start()));
const tables = new Tables(
  servers.map((server) => server.origin),
  random,
);
const tournaments = new Tournaments(tables);
const hunters = new Hunters(tables);
const trialist = new Trialist(tables);
const classroom = new Classroom(tables, atSeat(servers, 0).origin);

/** Every fault must find games and hunts in play. */
async function playOn(): Promise<void> {
  const shots = 1 + randomBelow(random, MOST_SHOTS_BETWEEN_FAULTS);
  await Promise.all([tables.afterShots(shots), hunters.afterAShot()]);
}

await hunters.open();
await tournaments.open();
await trialist.open();
await classroom.open();
await correspondents.open(tables);
await tables.open();

while (counts.kills < Number(flags.kills)) {
  await playOn();
  for (const player of tables.players.filter(() => random() < 0.25)) {
    player.cutSocket();
    counts.cuts++;
  }
  await playOn();
  if (postgres && counts.kills % KILLS_PER_OUTAGE === 0) await crash(postgres).then(playOn);
  const victim = pick(random, servers);
  assert.equal(await victim.stop("SIGKILL"), null, "A server had ended by itself.");
  await victim.start();
  if (++counts.kills % KILLS_PER_REPORT === 0) console.log(`${counts.kills} kills`);
  watchdog.refresh();
}

// A stop in mid-play must be clean, and the audit must read the database, not a cache.
for (const server of servers) {
  assert.equal(await server.stop("SIGTERM"), 0);
  await server.start();
}
await tables.finish();
const sidelines = [tournaments, hunters, correspondents, trialist, classroom];
watchdog.refresh();
await Promise.all(sidelines.map((each) => each.finish()));
for (const server of servers) await server.stop("SIGKILL").then(() => server.start());
clearTimeout(watchdog);
for (const player of tables.players) await auditPlayer(player);
auditOutput(servers.map((server) => server.output).join(""), tables.tokens);

const audited = await Promise.all(sidelines.map((each) => each.audit()));
const sentTwice = tables.players.reduce((sum, player) => sum + player.sentTwice, 0);
console.log(
  `Nothing was lost or doubled in ${tables.games} games, ${audited.join(", ")}, and ${tables.shots} acknowledged turns, ` +
    `through ${counts.kills} kills, ${counts.outages} PostgreSQL crashes, ` +
    `${counts.cuts} cut sockets and ${sentTwice} commands sent twice.`,
);
process.exit(0);
