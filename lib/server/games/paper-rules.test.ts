import { expect, test } from "vitest";
import { allPoints, formatCell, PRESETS } from "@/lib/rules";
import { FLEET, seatTwo } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

const L = ["XX", "X."];
const ship = (shape, more = {}) => ({ fleet: [{ name: "Hook", shape, ...more }] });

test.each([
  [ship(["X.", ".X"]), 422, /Hook is in pieces/],
  [ship(["XXX", "XXX", "XXX"]), 422, /9 cells, and a shape may have 8/],
  [ship(["..."]), 400, /rows of X and dots/],
  [ship(["XO"]), 400, /rows of X and dots/],
  [ship(L, { length: 4 }), 400, /must be 3, the number of cells/],
  [ship(undefined), 400, /length/],
  [{ land: ["K1"] }, 422, /K1 is off a board of 10 by 10/],
  [{ land: ["sand"] }, 400, /land\[0\]/],
  [
    { preset: "skirmish", land: allPoints(PRESETS.skirmish).slice(5).map(formatCell) },
    422,
    /room for only 5/,
  ],
  [
    {
      rows: 5,
      columns: 5,
      land: ["A3", "B3", "C1", "C2", "C4", "C5", "D3", "E3"],
      fleet: [{ name: "Long", length: 3 }],
    },
    422,
    /no room anywhere for the Long/,
  ],
  [{ preset: "salvo", announce: "nothing" }, 422, /give sinkings away/],
])("the rules %j are refused with the reason", async (rules, status, reason) => {
  const answer = await (await site.guest()).request("POST", "/games", {
    opponent: "invite",
    rules,
  });
  expect(answer.status).toBe(status);
  expect(answer.body.error.message).toMatch(reason);
});

test("land and shapes are read as people type them", async () => {
  const guest = await site.guest();
  const rulesOf = async (rules) =>
    (await guest.post("/games", { opponent: "invite", rules })).rules;
  expect(await rulesOf({ land: [...PRESETS.islands.land, "b 8"].reverse() })).toEqual(
    PRESETS.islands,
  );
  expect(await rulesOf({ preset: "islands", land: [] })).toEqual(PRESETS.classic);
  expect((await rulesOf(ship(["", " xx", ".#"]))).fleet).toEqual([
    { name: "Hook", length: 3, shape: L },
  ]);
  expect((await rulesOf(ship(["X", "X"]))).fleet).toEqual([{ name: "Hook", length: 2 }]);
});

test("a shaped fleet is sent and shown as cells, land cannot be fired at, and the file is version 2", async () => {
  const { id, host, friend } = await seatTwo(site, { rules: { ...ship(L), land: ["J10"] } });
  const place = (ships) => ["POST", `/games/${id}/fleet`, { ships }];
  expect(await host.refusal(...place([{ at: "A1", direction: "right" }]))).toBe("422 wrong_shape");
  expect(await host.refusal(...place([{ cells: ["J9", "J10", "I10"] }]))).toBe("422 ship_on_land");
  for (const player of [host, friend]) await player.ok(...place([{ cells: ["b2", "A2", "B1"] }]));
  expect((await host.view(id)).players[0].fleet[0].cells).toEqual(["A2", "B1", "B2"]);
  expect(await host.refusal("POST", `/games/${id}/shots`, { cells: ["J10"] })).toBe(
    "422 cell_on_land",
  );
  await host.post(`/games/${id}/resign`);
  expect((await host.get(`/games/${id}/export`)).formatVersion).toBe(2);
});

test("a view's straight ship can be sent back with only its stern changed", async () => {
  const { id, host } = await seatTwo(site);
  const [carrier, ...rest] = (await host.place(id)).players[0].fleet;
  const moved = await host.post(`/games/${id}/fleet`, {
    ships: [{ ...carrier, at: "B1" }, ...rest],
  });
  expect(moved.players[0].fleet[0].cells).toEqual(["B1", "B2", "B3", "B4", "B5"]);
});

test("in Blind salvo, twin games reach the shooter and a spectator as the same bytes", async () => {
  const players = [await site.guest(), await site.guest()];
  async function seenWith(fleet) {
    const { id, host, friend } = await seatTwo(site, { rules: "blind-salvo" }, players);
    await host.place(id);
    await friend.place(id, fleet);
    const viewers = [host, site.client()];
    const sockets = await Promise.all(viewers.map((viewer) => viewer.watch(id)));
    const answer = await host.fire(id, "H1", "H2", "A1", "B1", "G9");
    await expect.poll(() => sockets.map((socket) => socket.heard("event").length)).toEqual([1, 1]);
    const read = await Promise.all(
      viewers.flatMap((viewer) => [viewer.view(id), viewer.get(`/games/${id}/events`)]),
    );
    const picture = await (await fetch(`${site.origin}/game/${id}/picture.png`)).text();
    const own = (await friend.view(id)).players[0].shots.map((shot) => shot.result);
    const all = JSON.stringify([
      answer,
      read,
      sockets.map((socket) => socket.heard("event")),
      picture,
    ]);
    return { own, told: all.replaceAll(id, "").replace(/"at":\d+/g, "") };
  }
  const [one, other] = [await seenWith(FLEET), await seenWith("C1-C5 D3-G3 J8-J10 H1-J1 A1-B1")];
  expect([one.own, other.own]).toEqual([
    ["hit", "sunk", "hit", "miss", "miss"],
    ["hit", "miss", "hit", "sunk", "miss"],
  ]);
  expect(one.told).toBe(other.told);
});

test("a practice hunt tells only counts until it is over", async () => {
  const guest = await site.guest();
  const rules = {
    rows: 5,
    columns: 5,
    shots: 5,
    announce: "counts",
    fleet: [{ name: "Hook", shape: L }],
  };
  let hunt = await guest.post("/hunts", { rules });
  for (const row of "ABCDE") {
    if (hunt.over) break;
    expect(hunt.shots.filter(({ result }) => result === "hit" || result === "sunk")).toEqual([]);
    hunt = await guest.post(`/hunts/${hunt.id}/shots`, {
      cells: [1, 2, 3, 4, 5].map((column) => row + column),
    });
  }
  expect(hunt.turns.at(-1).sunk).toEqual(["Hook"]);
  expect(hunt.shots.filter(({ result }) => result !== "miss").map(({ cell }) => cell)).toEqual(
    hunt.fleet[0].cells,
  );
});

test("a bot is dealt only the extras that it last said it can play", async () => {
  const person = await site.guest();
  const { token, user } = await site.client().post("/guests", { bot: true });
  const bot = site.client(token, user);
  const challenge = (rules) => ["POST", "/games", { opponent: { user: user.handle }, rules }];
  const { inviteCode } = await person.post("/games", { opponent: "invite", rules: "shapes" });
  const organiser = await site.account("Bender");
  const tournament = await organiser.post("/tournaments", {
    name: "Bends",
    format: "knockout",
    rules: "shapes",
    entrants: "bots",
  });
  const ways = [
    () => person.refusal(...challenge("shapes")),
    () => bot.refusal("POST", `/invites/${inviteCode}/accept`),
    () => bot.refusal("POST", `/tournaments/${tournament.id}/join`),
  ];
  for (const way of ways) expect(await way()).toBe("422 cannot_play");

  (await bot.stream("/me/stream?plays=Land, shapes")).close();
  for (const way of ways) expect(await way()).toBe("200 undefined");
  expect((await person.request(...challenge("blind-salvo"))).body.error.message).toMatch(/counts/);
  expect(await bot.refusal("GET", "/me/stream?plays=chess")).toBe("400 invalid_request");
  (await bot.stream("/me/stream?plays=")).close();
  expect(await person.refusal(...challenge("islands"))).toBe("422 cannot_play");
});
