import { expect, test } from "vitest";
import { startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";
import { tournamentsOn } from "./testing/tournaments";

const site = sharedSite();
const { tournamentOf, gameOf, beats } = tournamentsOn(site);

const standingOf = ({ standings }, player) =>
  standings.find(({ handle }) => handle === player.user.handle);

async function csvOf(path) {
  const response = await fetch(`${site.origin}/api/v1${path}/results.csv`);
  const [header, ...lines] = (await response.text())
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  return lines.map((cells) =>
    Object.fromEntries(header.map((name, index) => [name, cells[index]])),
  );
}

/** Plays on until `leader` has won all their games of a round robin of three, and the last is running. */
async function withLeader(leader) {
  const tournament = await tournamentOf({ format: "round-robin", turnSeconds: 86_400 }, [
    leader,
    "Bo",
    "Cy",
  ]);
  const { pairings } = await tournament.start();
  for (const { players, runningGameId: id } of pairings) {
    if (!players.includes(leader.user.handle)) continue;
    const other = tournament.players.find(
      (each) => each !== leader && players.includes(each.user.handle),
    );
    for (const player of [leader, other]) await player.post(`/games/${id}/fleet`, { random: true });
    await other.post(`/games/${id}/resign`);
  }
  await site.pass(0);
  return tournament;
}

test("a battle that someone withdraws from is a game lost, and the rest of the pairing is awarded", async () => {
  const {
    path,
    players: [ada, bo],
    start,
  } = await tournamentOf({ format: "round-robin", games: 3 }, ["Ada", "Bo"]);
  await start();
  const id = await gameOf(ada);
  for (const player of [ada, bo]) await player.post(`/games/${id}/fleet`, { random: true });
  const answer = await bo.ok("DELETE", `${path}/join`);
  expect(standingOf(answer, ada)).toMatchObject({ points: 3, wins: 1, awarded: 2, medal: 1 });
  expect(await csvOf(path)).toMatchObject([
    { name: "Ada", points: "3", wins: "1", losses: "0", awarded: "2", medal: "1" },
    { name: "Bo", points: "0", wins: "0", losses: "1", awarded: "0", state: "withdrawn" },
  ]);
});

test("a leader who is banned, or removed and then deleted, is last and has no medal", async () => {
  const admin = await site.admin("referee");
  for (const leave of [
    (leader) => admin.post(`/admin/users/${leader.user.handle}/ban`, { reason: "Cheating" }),
    async (leader, { organiser, path }) => {
      await organiser.ok("DELETE", `${path}/entrants/${leader.user.handle}`);
      await leader.ok("DELETE", "/me");
    },
  ]) {
    const leader = await site.guest({ name: "Ada" });
    const tournament = await withLeader(leader);
    await leave(leader, tournament);
    const [, bo, cy] = tournament.players;
    await beats(bo, cy);
    expect((await tournament.read()).standings).toMatchObject([
      { name: "Bo", medal: 1 },
      { name: "Cy", medal: 2 },
      { rank: 3, points: 2, state: "removed", medal: null },
    ]);
    expect(await site.services.tournaments.medalsOf(leader.user.id, null)).toEqual([]);
  }
});

test("a knockout's results say who was put out, and a cancelled one ranks nobody", async () => {
  const { path, organiser, players, start } = await tournamentOf({}, ["Ada", "Bo", "Cy", "Dee"]);
  const [first] = (await start()).pairings;
  await beats(...first.players.map((handle) => players.find(({ user }) => user.handle === handle)));
  await organiser.ok("DELETE", path);
  const rows = await csvOf(path);
  expect(rows.map(({ rank, medal, state }) => `${rank}${medal}${state}`)).toEqual([
    "cancelled",
    "cancelled",
    "cancelled",
    "eliminated",
  ]);
});

test("a join that is sent again after a withdrawal changes nothing, also after a restart", async () => {
  const { path } = await tournamentOf({}, []);
  const ada = await site.guest();
  const join = (commandId) => ada.post(`${path}/join`, { commandId });
  await join("first");
  await ada.ok("DELETE", `${path}/join`, { commandId: "leave" });
  await site.restart();
  expect((await join("first")).standings).toEqual([]);
  expect((await join("second")).standings).toHaveLength(1);
  expect((await ada.ok("DELETE", `${path}/join`, { commandId: "leave" })).standings).toHaveLength(
    1,
  );
});

test("someone who is removed before the start can be told so", async () => {
  const {
    path,
    organiser,
    players: [ada],
  } = await tournamentOf({}, ["Ada"]);
  const { standings, turnedAway } = await organiser.ok(
    "DELETE",
    `${path}/entrants/${ada.user.handle}`,
  );
  expect([standings, turnedAway]).toEqual([[], [ada.user.handle]]);
});

test.each(["arena", "knockout"])(
  "a %s waits for a player who is on another clock",
  async (format) => {
    const {
      players: [ada, bo],
      start,
    } = await tournamentOf({ format }, ["Ada", "Bo"]);
    const elsewhere = await startBattle(site, { turnSeconds: 60 }, [ada, await site.guest()]);
    await start();
    await site.pass(6_000);
    expect(await gameOf(bo)).toBeUndefined();
    await ada.post(`/games/${elsewhere.id}/resign`);
    await site.pass(6_000);
    expect((await ada.view(await gameOf(bo))).seat).not.toBeNull();
  },
);

test("an admin can cancel any tournament, and the computer does not play on for an organiser who has gone", async () => {
  const admin = await site.admin("warden");
  const stopped = await tournamentOf({}, ["Ada", "Bo"]);
  expect((await site.services.tournaments.forAdmins(1)).items).toContainEqual(
    expect.objectContaining({ id: stopped.id }),
  );
  expect(await admin.ok("DELETE", stopped.path)).toMatchObject({ cancelled: true });
  expect((await admin.get("/admin/actions")).items).toContainEqual(
    expect.objectContaining({ action: "cancel_tournament", target: "Cup" }),
  );

  const terms = { format: "round-robin", entrants: "bots", games: 100 };
  const { path, organiser, read, start } = await tournamentOf(terms, []);
  for (const level of ["random", "cadet"]) await organiser.post(`${path}/computers`, { level });
  await start();
  await organiser.ok("DELETE", "/me");
  expect(await read()).toMatchObject({ cancelled: true, name: "Tournament" });
});

test("one address can have the computer play itself only so much", async () => {
  await site.restart();
  const enter = async (levels) => {
    const { path, organiser } = await tournamentOf(
      { format: "round-robin", entrants: "bots", games: 100 },
      [],
    );
    const statuses = [];
    for (const level of levels)
      statuses.push((await organiser.request("POST", `${path}/computers`, { level })).status);
    return statuses;
  };
  expect(await enter(["random", "cadet", "captain", "admiral"])).toEqual([200, 200, 200, 200]);
  expect(await enter(["random", "cadet"])).toEqual([200, 429]);
});

test.each([true, false])(
  "with listed %s, a guest's chat waits for consent or does not",
  async (listed) => {
    const {
      players: [ada],
      start,
    } = await tournamentOf({ listed }, ["Ada", "Bo"]);
    await start();
    expect((await ada.get(`/games/${await gameOf(ada)}/chat`)).awaitsConsent).toBe(listed);
  },
);
