import { expect, test } from "vitest";
import { cellsOf, exchangeMisses, startBattle, WATER } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite({ COMPUTER_PAUSE_MS: "0" });

test("weapons are fired by HTTP and socket, spent once, seen by all, and outlast a restart", async () => {
  const { id, host, friend } = await startBattle(site, { rules: "arsenal" });
  const path = `/games/${id}/shots`;
  const fan = await site.client().watch(id);
  const why = async (body) => (await host.request("POST", path, body)).body.error.message;
  expect(await why({ weapon: "torpedo", cells: ["E2"], direction: "right" })).toMatch(
    /opposite edge of the board, and E2 is not on it/,
  );
  expect(await why({ weapon: "laser", cells: ["E2"] })).toMatch(
    /"weapon" must be one of bomb, torpedo, radar/,
  );
  const radar = { weapon: "radar", cells: ["a1"], commandId: "once" };
  await host.post(path, radar);
  await host.post(path, radar);
  const socket = await friend.connect();
  await socket.emitWithAck("command", {
    gameId: id,
    type: "fire",
    weapon: "torpedo",
    cells: ["E1"],
    direction: "right",
  });
  expect(await why({ weapon: "radar", cells: ["E5"] })).toBe("You have no radar left.");

  const sightings = ["A1", "A2", "B1", "B2"].map((cell) => ({ cell, ship: cell[0] === "A" }));
  const moves = [
    { weapon: "radar", cell: "A1", shots: [], sightings },
    {
      weapon: "torpedo",
      cell: "E1",
      direction: "right",
      shots: [{}, {}, { cell: "E3", result: "hit" }],
    },
  ];
  await expect.poll(() => fan.heard("event")).toMatchObject(moves);
  await site.restart();
  expect((await site.client().view(id)).players).toMatchObject([
    { fleet: null, weapons: { bomb: 2, torpedo: 2, radar: 0 }, sightings },
    { fleet: null, weapons: { bomb: 2, torpedo: 1, radar: 1 }, sightings: [] },
  ]);

  await host.post(`/games/${id}/resign`);
  expect((await host.get(`/games/${id}/export`)).moves).toMatchObject(moves);
  await expect
    .poll(async () => (await host.request("GET", `/games/${id}/review?hurry=no`)).status, {
      timeout: 200_000,
    })
    .toBe(200);
  expect(
    (await host.get(`/games/${id}/review?hurry=no`)).moves.map(({ verdict }) => verdict.grade),
  ).toEqual(["mistake", "best"]);
});

test("a program that knows nothing of weapons plays to the end against a computer that uses them", async () => {
  const bot = await site.guest({ bot: true });
  const { id } = await bot.post("/games", {
    opponent: { computer: "admiral" },
    rules: "arsenal",
    first: "me",
  });
  await bot.place(id);
  for (const cell of [
    ...WATER,
    ...cellsOf(),
    ...[..."CDFI"].flatMap((row) => [1, 2, 4, 5, 6, 7, 8, 9, 10].map((column) => row + column)),
  ]) {
    if ((await bot.fire(id, cell)).outcome) break;
    await expect.poll(async () => (await bot.view(id)).turn?.seat).not.toBe(1);
    if ((await bot.view(id)).outcome) break;
  }
  expect(await bot.view(id)).toMatchObject({
    outcome: { reason: "sunk" },
    players: [{ weapons: { bomb: 2 } }, { weapons: { bomb: 0, torpedo: 0, radar: 0 } }],
  });
});

test("Arsenal has its own Quick play and rating, tournaments take it, and missing counts are none", async () => {
  const [ada, ben] = [await site.account("ada"), await site.account("ben")];
  await ada.post("/queue", { rules: "arsenal" });
  const { gameId: id } = await ben.post("/queue", { rules: "arsenal" });
  await ada.place(id);
  const { turn, seat } = await ben.place(id);
  const [host, friend] = turn.seat === seat ? [ben, ada] : [ada, ben];
  await exchangeMisses({ id, host, friend }, 2);
  for (const player of [host, friend])
    await player.post(`/games/${id}/shots`, { weapon: "radar", cells: ["E5"] });
  await ben.post(`/games/${id}/resign`);
  expect(await site.services.ratings.historiesOf(ada.user.id)).toMatchObject([
    { mode: "arsenal", games: 1 },
  ]);

  const tournament = await ada.post("/tournaments", {
    name: "Cup",
    format: "knockout",
    rules: { weapons: { bomb: 1 } },
  });
  for (const player of [ada, ben]) await player.post(`/tournaments/${tournament.id}/join`);
  const [{ runningGameId }] = (await ada.post(`/tournaments/${tournament.id}/start`)).pairings;
  expect((await ada.view(runningGameId)).players[0].weapons).toEqual({
    bomb: 1,
    torpedo: 0,
    radar: 0,
  });
  expect(
    await ada.refusal("POST", "/games", { opponent: "invite", rules: { weapons: { bomb: 6 } } }),
  ).toBe("400 invalid_request");
  expect((await ada.post("/hunts", { rules: "arsenal" })).rules.weapons).toEqual({
    bomb: 0,
    torpedo: 0,
    radar: 0,
  });
});
