import { expect, test } from "vitest";
import { afterGames, afterIdling } from "@/lib/server/platform/glicko";
import {
  exchangeMisses,
  hostWins,
  seatTwo,
  startBattle,
  startRatedBattle,
} from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const resign = (player, { id }) => player.post(`/games/${id}/resign`, { commandId: "resign" });

test("Glickman's example comes out, and idling widens a deviation", () => {
  const results = [
    { opponent: { rating: 1400, deviation: 30 }, won: true },
    { opponent: { rating: 1550, deviation: 100 }, won: false },
    { opponent: { rating: 1700, deviation: 300 }, won: false },
  ];
  const after = afterGames({ rating: 1500, deviation: 200, volatility: 0.06 }, results);
  expect(after.rating).toBeCloseTo(1464.05, 2);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.059996, 6);
  expect(afterIdling(after, 1e10).deviation).toBeGreaterThan(155);
  expect(afterIdling(after, 1e14).deviation).toBe(350);
});

test("a rating changes exactly once a game, for a pair's first three of a day, also when they end together", async () => {
  const [ada, ben] = [await site.account("ada"), await site.account("ben")];
  const games = [];
  for (let made = 0; made < 6; made++) {
    games.push(await startRatedBattle(site, made % 2 ? [ada, ben] : [ben, ada]));
  }
  const views = await Promise.all([...games, ...games].map((game) => resign(ben, game)));
  const gains = views.slice(0, 6).map((view) => view.ratings[1 - view.seat].change);
  expect(views.slice(0, 6).flatMap((view) => view.whyUnrated ?? [])).toEqual(
    Array(3).fill("same_pair"),
  );
  const [first, second] = await site.services.ratings.leaderboard("classic", "account", null);
  expect(first).toMatchObject({ player: { name: "ada" }, games: 3, provisional: true });
  expect(second).toMatchObject({ player: { name: "ben" }, games: 3 });
  expect(gains.reduce((rating, gain) => rating + gain, 1500)).toBe(first.rating);
  expect(new Set(gains.filter(Boolean)).size).toBe(3);

  const { id } = await seatTwo(site, { rated: true, rules: "salvo" }, [ada, ben]);
  expect((await ada.view(id)).whyUnrated).toBe("same_pair");
  await site.pass(86_400_000);
  expect(await resign(ben, await startRatedBattle(site, [ada, ben]))).toMatchObject({
    whyUnrated: null,
    ratings: [{ change: expect.any(Number) }, { change: expect.any(Number) }],
  });
});

test("a game in which either side had fewer than three turns moves no rating", async () => {
  const players = [await site.account("ida"), await site.account("jo")];
  const game = await startBattle(site, { rated: true }, players);
  await exchangeMisses(game, 2);
  await game.host.fire(game.id, "A1");
  expect(await resign(game.friend, game)).toMatchObject({
    outcome: { winner: 0 },
    whyUnrated: "few_turns",
    ratings: [{ change: null }, { change: null }],
  });
  expect(await site.services.ratings.historiesOf(game.host.user.id)).toEqual([]);
});

test("Quick Play is rated only between two accounts", async () => {
  async function pair(first, second) {
    await first.post("/queue");
    return second.view((await second.post("/queue")).gameId);
  }
  const newcomer = { rating: 1500, provisional: true, change: null };
  expect((await pair(await site.account("cy"), await site.account("di"))).ratings).toEqual([
    newcomer,
    newcomer,
  ]);
  expect((await pair(await site.account("ed"), await site.guest())).rated).toBe(false);
});

test("aborted, custom, computer and guest games are never rated", async () => {
  const [fay, gus, guest] = [
    await site.account("fay"),
    await site.account("gus"),
    await site.guest(),
  ];
  const create = (player, body) =>
    player.refusal("POST", "/games", { opponent: "invite", rated: true, ...body });
  expect(await create(guest)).toBe("422 cannot_be_rated");
  expect(await create(fay, { rules: { rows: 9 } })).toBe("422 cannot_be_rated");
  expect(await create(fay, { opponent: { computer: "cadet" } })).toBe("422 cannot_be_rated");
  const { inviteCode } = await fay.post("/games", { opponent: "invite", rated: true });
  expect(await guest.refusal("POST", `/invites/${inviteCode}/accept`)).toBe("422 cannot_be_rated");
  await resign(fay, await seatTwo(site, { rated: true }, [fay, gus]));
  expect(await site.prisma.rating.count({ where: { userId: fay.user.id } })).toBe(0);
});

test("a profile counts, filters and pages a player's games, and hides aborted ones", async () => {
  const [me, rival] = [await site.account("hal"), await site.guest()];
  const { profiles } = site.services;
  async function later(play) {
    site.time.now += 10;
    await play();
  }
  const won = await startBattle(site, {}, [me, rival]);
  await hostWins(won);
  expect((await profiles.statistics(me.user.id, me.user.id)).statistics.quickestWin).toEqual({
    gameId: won.id,
    shots: 17,
  });
  await later(async () => resign(rival, await startBattle(site, { rules: "salvo" }, [me, rival])));
  await later(async () => resign(me, await seatTwo(site, {}, [me, rival])));
  for (let lost = 0; lost < 19; lost++) {
    const game = await me.post("/games", { opponent: { computer: "cadet" }, first: "me" });
    await me.place(game.id);
    await later(() => resign(me, game));
  }

  const { statistics, habits } = await profiles.statistics(me.user.id, me.user.id);
  expect(statistics).toEqual({
    total: { won: 2, lost: 19 },
    byMode: { classic: { won: 1, lost: 19 }, salvo: { won: 1, lost: 0 } },
    byLevel: { cadet: { won: 0, lost: 19 } },
    hitRate: 1,
    meanShotsToWin: 17,
    quickestWin: { gameId: won.id, shots: 17 },
    winStreak: { current: 0, best: 2 },
  });
  expect([
    habits[0].hiding[0],
    habits[0].hiding[10],
    habits[0].opening[4],
    habits[0].opening[22],
  ]).toEqual([21, 0, 1, 0]);
  expect((await profiles.statistics(me.user.id, rival.user.id)).habits).toEqual([]);

  const ids = async (page, filter) =>
    (await profiles.pastGames(me.user.id, me.user.id, page, filter)).items.map(({ id }) => id);
  expect(await ids(1)).toHaveLength(20);
  expect(await ids(2)).toEqual([won.id]);
  expect(await ids(1, { mode: "classic", result: "won" })).toEqual([won.id]);
  expect(await ids(1, { opponent: rival.user.name })).toHaveLength(2);
  expect(await ids(1, { opponent: "nobody" })).toEqual([]);
});

test("volatility stays capped, however wild the results", () => {
  const wild = { rating: 1500, deviation: 60, volatility: 0.5 };
  const upsets = Array(30).fill({ opponent: { ...wild, rating: 3000 }, won: true });
  expect(afterGames(wild, upsets).volatility).toBe(0.1);
});

test("a profile's streak follows its mode, and its opponent filter takes any part of a name", async () => {
  const players = [await site.guest(), await site.guest({ name: "Ashley" })];
  for (const rules of ["salvo", "classic", "classic"]) {
    const { id, friend } = await startBattle(site, { rules }, players);
    await friend.post(`/games/${id}/resign`);
  }
  const { profiles } = site.services;
  const { id } = players[0].user;
  const { statistics } = await profiles.statistics(id, id, "salvo");
  expect(statistics.winStreak).toEqual({ current: 1, best: 1 });
  const found = async (opponent) =>
    (await profiles.pastGames(id, id, 1, { opponent })).items.length;
  expect(await Promise.all(["ashley", "Ash", " HLE ", "%", "A_h", "Bob"].map(found))).toEqual([
    3, 3, 3, 0, 0, 0,
  ]);
});
