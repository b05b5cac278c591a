import { expect, test } from "vitest";
import { identityOf } from "@/lib/protocol/players";
import { startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

test("players are found by any part of a name as people type it, the nearest match first", async () => {
  await site.account("Nevada");
  await site.account("ada_l");
  await site.publicGuest({ name: "Ada" });
  await site.publicGuest({ name: "Мария Кюри" });
  await site.publicGuest({ name: "Zoë" });
  const gone = await site.publicGuest({ name: "Adam" });
  await gone.ok("DELETE", "/me");
  const unnamed = await site.publicGuest();
  await unnamed.connect();
  const find = async (name) =>
    (await site.client().get(`/players?${new URLSearchParams({ name })}`)).players;
  const names = async (name) => (await find(name)).map((player) => player.name);

  expect(await names(" ADA ")).toEqual(["Ada", "ada_l", "Nevada"]);
  expect(await names("мария  кюри")).toEqual(["Мария Кюри"]);
  for (const zoe of ["zoe", "ZOË", "Zoe\u0308"]) expect(await names(zoe)).toEqual(["Zoë"]);
  expect(await names("_")).toEqual(["ada_l"]);
  for (const nobody of ["%", "\\", "guest", "Anonymous"]) expect(await names(nobody)).toEqual([]);
  for (const name of [unnamed.user.name, unnamed.user.handle]) {
    expect(await find(name)).toMatchObject([{ handle: unnamed.user.handle, online: true }]);
  }
  expect(await site.client().refusal("GET", "/players?name=%00")).toBe("400 invalid_request");
});

test("a flag outlasts a new name and signing up, and few players share one", async () => {
  const guest = await site.guest();
  const { id, players } = await guest.post("/games", { opponent: "invite" });
  await guest.post("/accounts", { name: "flagged", password: "correct horse" });
  expect((await site.client().view(id)).players[0]).toMatchObject({
    name: "flagged",
    flag: players[0].flag,
  });
  const flags = Array.from({ length: 30 }, (_, index) => identityOf({ id: `user ${index}` }).flag);
  expect(new Set(flags).size).toBe(30);
});

test("a suggested name becomes the guest's own number, unless that has been taken since", async () => {
  const name = await site.services.accounts.suggestGuestName();
  const [first, second] = [await site.guest({ name }), await site.guest({ name })];
  expect(first.user.name).toBe(name);
  for (const { user } of [first, second])
    expect(user.handle).toBe(user.name.replace("Guest ", "guest-"));
});

test("a record against each level, a first win, and habits for each size of board", async () => {
  const player = await site.guest();
  const { profiles } = site.services;
  async function play(rules, wins) {
    const { id } = await player.post("/games", {
      opponent: { computer: "random" },
      rules,
      first: "me",
    });
    await player.post(`/games/${id}/fleet`, { random: true });
    if (wins) await site.services.games.giveUp(id, "computer-random");
    else await player.post(`/games/${id}/resign`);
    await site.pass(1_000);
    return id;
  }
  const ids = [
    await play("classic", false),
    await play("skirmish", true),
    await play("skirmish", true),
  ];

  const firsts = ids.slice(1).map((id) => profiles.wouldBeFirstWin(player.user.id, "random", id));
  expect(await Promise.all(firsts)).toEqual([true, false]);
  expect(await profiles.recordsByLevel(player.user.id)).toMatchObject({
    random: { won: 2, lost: 1 },
    cadet: { won: 0, lost: 0 },
  });
  const { habits } = await profiles.statistics(player.user.id, player.user.id);
  expect(
    habits.map(({ rows, games, hiding }) => [rows, games, hiding.reduce((a, b) => a + b)]),
  ).toEqual([
    [10, 1, 17],
    [7, 2, 18],
  ]);
  expect((await profiles.statistics(player.user.id, null)).habits).toEqual([]);
});

test("a streak follows the order in which games ended", async () => {
  const player = await site.guest();

  // Only the fourth ends at the same moment as the one before, and only the fifth earlier.
  for (const [rules, wins, laterMs] of [
    ["classic", true, 1_000],
    ["skirmish", false, 1_000],
    ["classic", true, 1_000],
    ["skirmish", true, 0],
    ["classic", false, -2_500],
    ["classic", true, 5_000],
  ]) {
    const { id } = await player.post("/games", { opponent: { computer: "random" }, rules });
    await player.post(`/games/${id}/fleet`, { random: true });
    site.time.now += laterMs;
    await site.services.games.giveUp(id, wins ? "computer-random" : player.user.id);
  }
  expect((await site.services.profiles.statistics(player.user.id, null)).statistics).toMatchObject({
    total: { won: 4, lost: 2 },
    byMode: { classic: { won: 3, lost: 1 }, skirmish: { won: 1, lost: 1 } },
    winStreak: { current: 3, best: 3 },
  });
});

test("a shot keeps the time at which it was fired, whatever downtime follows", async () => {
  const { id, host } = await startBattle(site);
  const at = site.time.now;
  await host.fire(id, "A1");
  await site.restart(3_600_000);
  expect((await host.get(`/games/${id}/events`)).events.at(-1)).toMatchObject({
    type: "fired",
    at,
  });
});

test("a profile's filter gives the opponent who was meant", async () => {
  const player = await site.guest();
  for (const name of ["Bob", "Bobby", "Zoë", "Gone"]) {
    const { id, friend } = await startBattle(site, {}, [player, await site.guest({ name })]);
    await friend.post(`/games/${id}/resign`);
    if (name === "Gone") await friend.ok("DELETE", "/me");
  }
  const { id } = player.user;
  const opponents = async (opponent) =>
    (await site.services.profiles.pastGames(id, id, 1, { opponent })).items
      .map((game) => game.opponent.name)
      .sort();
  expect(await Promise.all(["Bob", "bo", "zoe", "de", "anon"].map(opponents))).toEqual([
    ["Bob"],
    ["Bob", "Bobby"],
    ["Zoë"],
    [],
    [],
  ]);
});
