import { expect, test } from "vitest";
import { cellsOf, seatTwo } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const SMALL_FLEET = "A1-A4 G1-G3 G6-G7";

test("reviews are refused while a game runs, queue up afterwards, and are kept", async () => {
  const { id, host, friend } = await seatTwo(site, { rules: "skirmish" });
  for (const player of [host, friend]) await player.place(id, SMALL_FLEET);
  const ask = (query = "") => site.client().request("GET", `/games/${id}/review${query}`);
  expect((await ask()).body.error.code).toBe("game_not_over");
  for (const [turn, cell] of cellsOf(SMALL_FLEET).entries()) {
    if ((await host.fire(id, cell)).turn) await friend.fire(id, cellsOf("D1-D7 E7")[turn]);
  }

  const answers = await Promise.all([1, 2, 3].map(() => ask("?hurry=no")));
  expect(answers.map((answer) => answer.status)).toEqual([202, 202, 202]);
  await expect.poll(async () => (await ask()).status, { timeout: 240_000 }).toBe(200);

  await site.restart();
  const { status, body } = await ask();
  expect(status).toBe(200);
  expect(body.moves).toHaveLength(17);
  expect(body.players).toMatchObject([{ hits: 9, wasted: 0 }, { hits: 0 }]);
  expect(body.players[0].luck).toBeGreaterThan(3);
  expect(body.players[1].lessons[0]).toMatchObject({
    kind: "spacing",
    text: expect.stringMatching(/^Leave gaps/),
  });
  expect(body.pars[0].admiral).toBeLessThan(body.pars[0].cadet);

  await site.prisma.review.deleteMany();
  await expect.poll(ask, { timeout: 240_000 }).toMatchObject({ status: 200, body });
});

test("a profile's games are reviewed in the background, for its chart and its commonest lesson", async () => {
  const player = await site.guest();
  for (const cells of [["D4", "D3", "D2"], ["C4", "C5"], ["D4"], []]) {
    const rival = await site.guest();
    const { id } = await seatTwo(site, { rules: "skirmish" }, [player, rival]);
    for (const each of [player, rival]) await each.place(id, SMALL_FLEET);
    for (const cell of cells) for (const each of [player, rival]) await each.fire(id, cell);
    await player.post(`/games/${id}/resign`);
    await site.pass(1_000);
  }
  const request = { opponent: { computer: "cadet" }, first: "me" };
  const { id: classic } = await player.post("/games", request);
  await player.place(classic);
  await player.fire(classic, "A1");
  await player.post(`/games/${classic}/resign`);

  const progress = (mode) => site.services.reviews.progressOf(player.user.id, mode);
  expect(await progress("salvo")).toBeNull();
  expect(await progress()).toEqual({
    mode: "skirmish",
    qualities: [],
    unreviewed: 3,
    commonest: null,
  });
  await site.pass(1_000);
  expect(await progress()).toMatchObject({
    qualities: [expect.any(Number), expect.any(Number), 1],
    unreviewed: 0,
    commonest: { kind: "spacing", games: 2, seat: 0 },
  });
  expect((await player.get("/me/export")).games[0]).toMatchObject({ lesson: "spacing" });
});

test("Admiral studies a player's finished games against it on that board, and no others", async () => {
  const player = await site.guest();
  async function start(computer, rules = "classic") {
    const { id } = await player.post("/games", { opponent: { computer }, rules, first: "me" });
    return player.place(id);
  }
  const finish = ({ id }) => player.post(`/games/${id}/resign`);
  await finish(await start("cadet"));
  await finish(await start("admiral", { rows: 11 }));
  await start("admiral");
  for (const studied of [0, 1, 2]) {
    const view = await start("admiral");
    expect(view.studied).toBe(studied);
    await finish(view);
  }

  const { id } = await start("admiral");
  await player.fire(id, "A1");
  await expect.poll(async () => (await player.view(id)).players[1].shots[0]?.result).toBe("hit");
});

test("a game that was played elsewhere is reviewed without being stored, and a wrong one is refused", async () => {
  const visitor = site.client();
  const fleet = [{ cells: ["A1", "A2"] }];
  const game = {
    rules: { rows: 5, columns: 5, fleet: [{ name: "Boat", length: 2 }] },
    first: 1,
    fleets: [fleet, fleet, fleet],
    moves: [
      { target: 0, cells: ["A1"] },
      { resigns: 2 },
      { target: 1, cells: ["E5"] },
      { resigns: 0 },
    ],
  };
  const stored = await site.prisma.review.count();
  const hitsOf = async () =>
    (await visitor.request("POST", "/reviews", game)).body.players?.map(({ hits }) => hits);
  await expect.poll(hitsOf, { timeout: 30_000 }).toEqual([0, 1, 0]);
  expect(await site.prisma.review.count()).toBe(stored);

  for (const [change, refusal] of [
    [{ moves: game.moves.slice(0, 3) }, "409 game_not_over"],
    [{ moves: [...game.moves, { resigns: 1 }] }, "409 game_over"],
    [{ moves: [{ target: 1, cells: ["A1"] }] }, "422 bad_target"],
    [{ moves: [{ resigns: 5 }] }, "422 bad_seat"],
    [{ first: 3 }, "422 bad_seat"],
    [{ teams: true }, "409 cannot_start"],
    [{ fleets: [fleet, []] }, expect.stringMatching(/^422/)],
  ])
    expect(await visitor.refusal("POST", "/reviews", { ...game, ...change })).toEqual(refusal);
});
