import { afterEach, expect, test, vi } from "vitest";
import { addDays, localDay } from "@/lib/protocol/days";
import { cellsOf, FLEET } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";
import { fleetFor } from "./daily-fleets";

const site = sharedSite();
const HOUR = 3_600_000;

afterEach(() => vi.unstubAllEnvs());

const moveTo = (time) => site.pass(Date.parse(time) - site.time.now);
const shipCells = async ({ id }) =>
  cellsOf((await site.prisma.hunt.findUnique({ where: { id } })).fleet);
const fire = (player, { id }, cell, more) =>
  player.post(`/hunts/${id}/shots`, { cells: [cell], ...more });

async function finish(player, hunt) {
  let latest = await player.get(`/hunts/${hunt.id}`);
  for (const cell of await shipCells(hunt)) {
    if (latest.shots.every((shot) => shot.cell !== cell)) latest = await fire(player, hunt, cell);
  }
  return latest;
}

/** Skips the second or so that Admiral's hunts take for each new date. */
function drawAhead(...dates) {
  const data = dates.map((date) => ({ date, fleet: FLEET, admiralShots: [40, 44, 44] }));
  return site.prisma.dailyFleet.createMany({ data, skipDuplicates: true });
}

test("everyone hunts one fleet on a date, once, whatever restarts and whoever they become", async () => {
  const [ada, bo] = [await site.guest(), await site.guest()];
  const begin = (player) => player.post("/hunts", { daily: "2030-01-01" });
  const [hunt, twin, other] = await Promise.all([begin(ada), begin(ada), begin(bo)]);
  expect(twin).toEqual(hunt);
  expect(hunt).toMatchObject({
    daily: "2030-01-01",
    shots: [],
    over: false,
    fleet: null,
    par: other.par,
  });
  expect(hunt.par).toBeGreaterThan(30);
  expect(await shipCells(other)).toEqual(await shipCells(hunt));
  expect(await shipCells(hunt)).toEqual(cellsOf(fleetFor(site.services.secret, "2030-01-01")));
  expect(
    new Set([
      fleetFor("one", "2030-01-01"),
      fleetFor("two", "2030-01-01"),
      fleetFor("one", "2030-01-02"),
    ]).size,
  ).toBe(3);

  await fire(ada, hunt, "b 2", { commandId: "first" });
  await site.restart();
  await fire(ada, hunt, "B2", { commandId: "first" });
  await ada.post("/accounts", { name: "ada", password: "correct horse" });
  const account = await site.browser(ada.user);
  await account.post("/me/privacy", { reach: "anyone" });
  expect(await begin(account)).toMatchObject({ id: hunt.id, shots: [{ cell: "B2" }] });

  await finish(bo, other);
  const { shots } = await finish(account, hunt);
  const daily = await site.client().get("/daily?date=2030-01-01");
  expect(daily.leaders).toMatchObject([{ player: { name: "ada" }, shots: shots.length }]);
  const setBan = (banReason) =>
    site.prisma.user.updateMany({ where: { name: "ada" }, data: { banReason } });
  await setBan("Abuse");
  expect((await site.client().get(`/daily?date=${daily.date}`)).leaders).toEqual([]);
  await setBan(null);
  expect(daily.scores.reduce((sum, { hunts }) => sum + hunts, 0)).toBe(2);
  expect(daily.admiralScores.reduce((sum, { hunts }) => sum + hunts, 0)).toBe(200);
});

test("bad requests are refused by name, and shots at the same moment all land", async () => {
  const [player, other] = [await site.guest(), await site.guest()];
  const hunt = await player.post("/hunts", { rules: "skirmish", commandId: "once" });
  expect(await player.post("/hunts", { rules: "skirmish", commandId: "once" })).toEqual(hunt);
  const shots = `/hunts/${hunt.id}/shots`;
  await Promise.all(["A1", "A2", "A3"].map((cell) => fire(player, hunt, cell)));
  for (const [client, method, path, body, refusal] of [
    [player, "POST", "/hunts", { daily: "2030-02-30" }, "400 invalid_request"],
    [player, "POST", "/hunts", { daily: "2030-01-01", rules: "salvo" }, "400 invalid_request"],
    [player, "POST", "/hunts", { daily: "2099-01-01" }, "422 date_not_begun"],
    [player, "GET", "/daily?date=2099-01-01", undefined, "422 date_not_begun"],
    [
      player,
      "POST",
      "/hunts",
      { rules: { rows: 5, columns: 5, spacing: "apart" } },
      "422 fleet_too_crowded",
    ],
    [player, "POST", shots, { cells: ["A1"] }, "422 cell_already_tried"],
    [player, "POST", shots, { cells: ["H1"] }, "422 cell_off_board"],
    [player, "POST", shots, { cells: ["B1", "B2"] }, "422 wrong_shot_count"],
    [other, "POST", shots, { cells: ["B1"] }, "403 not_your_hunt"],
    [player, "GET", `/hunts/${hunt.id}/review`, undefined, "409 game_not_over"],
    [player, "GET", "/hunts/%00", undefined, "404 unknown_hunt"],
  ]) {
    expect(await client.refusal(method, path, body), path).toBe(refusal);
  }
  expect((await other.get(`/hunts/${hunt.id}`)).shots).toHaveLength(3);

  const done = await finish(player, hunt);
  expect(await player.refusal("POST", shots, { cells: ["G7"] })).toBe("409 game_over");
  await expect
    .poll(async () => (await player.request("GET", `/hunts/${hunt.id}/review`)).status, {
      timeout: 50_000,
    })
    .toBe(200);
  const { players, pars } = await player.get(`/hunts/${hunt.id}/review`);
  expect([players[0].shots, pars[1].admiral]).toEqual([done.shots.length, hunt.par]);
});

test("a hunt begun before midnight is finished after it, and two zones a day apart each have their own date", async () => {
  await drawAhead("2030-02-01", "2030-02-02", "2030-02-03");
  await moveTo("2030-02-02T09:59Z");
  const [kiritimati, honolulu] = [await site.guest(), await site.guest()];
  expect(await kiritimati.refusal("POST", "/hunts", { daily: "2030-02-03" })).toBe(
    "422 date_not_begun",
  );
  const late = await honolulu.post("/hunts", { daily: "2030-02-01", today: "2030-02-01" });

  await site.pass(2 * 60_000);
  const early = await kiritimati.post("/hunts", { daily: "2030-02-03", today: "2030-02-03" });
  expect(await honolulu.get("/daily?today=2030-02-02")).toMatchObject({
    date: "2030-02-01",
    hunt: { id: late.id },
  });
  await site.pass(3 * HOUR);
  await finish(honolulu, late);
  expect(await honolulu.get("/daily?today=2030-02-02")).toMatchObject({
    date: "2030-02-02",
    hunt: null,
    streak: { current: 1 },
  });

  // Still today in Honolulu, but yesterday for this player.
  await finish(
    kiritimati,
    await kiritimati.post("/hunts", { daily: "2030-02-02", today: "2030-02-03" }),
  );
  await finish(kiritimati, early);
  expect((await kiritimati.get("/daily?today=2030-02-03")).streak).toEqual({ current: 1, best: 1 });
  const dawdled = await honolulu.post("/hunts", { daily: "2030-02-02", today: "2001-01-01" });
  expect(dawdled.onTheDay).toBe(true);
  expect(
    (await honolulu.post("/hunts", { daily: "2030-02-03", today: "2030-02-02" })).onTheDay,
  ).toBe(false);
  expect(
    (await kiritimati.post("/hunts", { daily: "2030-02-01", today: "2030-02-01" })).onTheDay,
  ).toBe(false);
  await site.pass(48 * HOUR);
  expect((await finish(honolulu, dawdled)).onTheDay).toBe(false);
});

test("a streak runs across a change of the clocks, and ends when a whole day is missed", async () => {
  vi.stubEnv("TZ", "Europe/Berlin");
  await drawAhead(...[0, 1, 2, 3, 4].map((days) => addDays("2030-03-30", days)));
  const player = await site.guest();
  const streak = async () => (await player.get(`/daily?today=${localDay(site.time.now)}`)).streak;
  for (const time of [
    "2030-03-30T23:50+01:00",
    "2030-03-31T23:50+02:00",
    "2030-04-01T00:10+02:00",
  ]) {
    await moveTo(time);
    const today = localDay(site.time.now);
    await finish(player, await player.post("/hunts", { daily: today, today }));
  }
  await moveTo("2030-04-02T23:59+02:00");
  expect(await streak()).toEqual({ current: 3, best: 3 });
  await site.pass(60_000);
  expect(await streak()).toEqual({ current: 0, best: 3 });
});

test("another's daily hunt opens once the reader has finished that date, or it has ended everywhere", async () => {
  await drawAhead("2030-05-01");
  await moveTo("2030-05-01T12:00Z");
  const [first, second] = [await site.guest(), await site.guest()];
  const done = await finish(first, await first.post("/hunts", { daily: "2030-05-01" }));
  const own = await second.post("/hunts", { daily: "2030-05-01" });
  for (const reader of [second, site.client()]) {
    for (const path of [`/hunts/${done.id}`, `/hunts/${done.id}/review`]) {
      expect(await reader.refusal("GET", path)).toBe("403 fleet_still_hidden");
    }
  }
  expect((await first.get(`/hunts/${own.id}`)).fleet).toBeNull();
  await finish(second, own);
  expect(await second.get(`/hunts/${done.id}`)).toEqual(done);
  await moveTo("2030-05-02T11:59Z");
  expect(await site.client().refusal("GET", `/hunts/${done.id}`)).toBe("403 fleet_still_hidden");
  await site.pass(60_000);
  expect(await site.client().get(`/hunts/${done.id}`)).toEqual(done);
});

test("hunts follow a guest into an account, are exported without a hidden fleet, and are deleted", async () => {
  await drawAhead("2029-06-01", "2029-06-02");
  const [guest, account] = [await site.guest(), await site.account("heir")];
  const kept = await account.post("/hunts", { daily: "2029-06-01" });
  await guest.post("/hunts", { daily: "2029-06-01" });
  const moved = await finish(guest, await guest.post("/hunts", { daily: "2029-06-02" }));
  expect(await site.services.accounts.guestGames(guest.user)).toMatchObject({
    games: 0,
    hasMoreToBring: true,
  });
  await site.services.accounts.signIn.accounts.absorb(guest.user, account.user);

  const { hunts } = await account.get("/me/export");
  expect(Object.fromEntries(hunts.map(({ id, fleet }) => [id, fleet]))).toEqual({
    [kept.id]: null,
    [moved.id]: moved.fleet,
  });
  expect(await site.services.hunts.recordOf(account.user.id, false)).toMatchObject({
    finished: 1,
    latest: [{ id: moved.id }],
  });
  await account.ok("DELETE", "/me", { password: "correct horse" });
  expect(await site.prisma.hunt.count({ where: { userId: account.user.id } })).toBe(0);
});

test("of a guest's and an account's hunts of one date, the finished one stays, and counts once", async () => {
  const daily = new Date(site.time.now).toISOString().slice(0, 10);
  await drawAhead(daily);
  const [account, guest] = [await site.account("twice"), await site.guest()];
  const huntsOver = async () =>
    (await account.get(`/daily?date=${daily}`)).scores.reduce((sum, { hunts }) => sum + hunts, 0);
  const before = await huntsOver();
  await fire(account, await account.post("/hunts", { daily }), "J1");
  const { id } = await finish(guest, await guest.post("/hunts", { daily }));
  const again = await site.guest();
  await finish(again, await again.post("/hunts", { daily }));

  for (const each of [guest, again])
    await site.services.accounts.signIn.accounts.absorb(each.user, account.user);
  expect(await account.get(`/daily?date=${daily}&today=${daily}`)).toMatchObject({
    hunt: { id, over: true },
    streak: { current: 1 },
  });
  expect(await huntsOver()).toBe(before + 1);
});
