import { expect, test } from "vitest";
import { groupOf, signInByCard } from "@/lib/server/features/groups/testing/groups";
import { seatTable } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const TINY = { rows: 5, columns: 5, fleet: [{ name: "Boat", length: 2 }] };
const guests = (count) => Promise.all(Array.from({ length: count }, () => site.publicGuest()));
const handlesIn = (view) => view.players.map((player) => player?.handle);

async function battle(players, terms = {}) {
  const table = await seatTable(players, { rules: TINY, ...terms });
  for (const player of players) await player.place(table.id, "A1-A2");
  const fire = (seat, target, cell) =>
    players[seat].post(`${table.path}/shots`, { target, cells: [cell] });
  return { ...table, fire };
}

/** Seat 0 scores 4, seat 1 scores 1 and seat 2 scores 1. */
async function playedOut(players) {
  const table = await battle(players);
  const moves = [
    [0, 1, "A1"],
    [1, 2, "A1"],
    [2, 1, "A2"],
    [0, 2, "A2"],
  ];
  for (const move of moves) table.view = await table.fire(...move);
  return table;
}

test("of many who race for the seats, each seat goes to one, and the rest are told", async () => {
  const [host, ...others] = await guests(8);
  const { id, inviteCode } = await seatTable([host], { seats: 4 });
  const answers = await Promise.all(
    others.map((other) => other.request("POST", `/invites/${inviteCode}/accept`)),
  );
  const seated = answers.filter(({ status }) => status === 200).map(({ body }) => body.seat);
  expect(seated.sort()).toEqual([1, 2, 3]);
  expect(answers.filter(({ body }) => body.error?.code === "seat_taken")).toHaveLength(4);
  expect((await host.view(id)).phase).toBe("placing");
});

test("the host alone adds the computer, moves, removes, gives a head start and starts early", async () => {
  const [host, mia, leo] = await guests(3);
  const { id, path } = await seatTable([host, mia, leo], { seats: 6, teams: true });
  for (const request of [
    ["POST", `${path}/start`],
    ["POST", `${path}/computers`, { level: "cadet" }],
    ["DELETE", `${path}/seats/2`],
    ["POST", `${path}/seats/1`, { handicap: 3 }],
  ])
    expect(await mia.refusal(...request)).toBe("403 host_only");
  expect(await mia.refusal("POST", `${path}/fleet`, { random: true })).toBe("409 seats_not_full");
  expect(await host.refusal("POST", `${path}/start`)).toBe("409 cannot_start");
  expect(await host.refusal("DELETE", `${path}/seats/0`)).toBe("422 bad_seat");

  await host.post(`${path}/seats/1`, { handicap: 2 });
  await host.post(`${path}/seats/1`, { swapWith: 2 });
  await host.ok("DELETE", `${path}/seats/1`);
  expect((await leo.view(id)).seat).toBeNull();
  for (const level of ["cadet", "cadet"]) await host.post(`${path}/computers`, { level });
  await site.restart();
  const view = await host.post(`${path}/start`);
  expect(view).toMatchObject({ phase: "placing", seats: 4, teams: true, handicap: [0, 0, 2, 0] });
  expect(handlesIn(view)).toEqual([host.user.handle, "Cadet", mia.user.handle, "Cadet"]);
  expect(view.players.map(({ ready }) => ready)).toEqual([false, true, false, true]);
  expect(await host.refusal("DELETE", `${path}/seats/2`)).toBe("409 seats_fixed");
});

test("someone who is removed, or moved to the other team, never hears a fleet of their old side", async () => {
  const [host, mia, leo, ada, bo] = await guests(5);
  const { id, path, inviteCode } = await seatTable([host, mia, leo], { seats: 4, teams: true });
  const sockets = [await mia.watch(id), await leo.watch(id)];
  await host.post(`${path}/seats/2`, { swapWith: 3 });
  await host.ok("DELETE", `${path}/seats/1`);
  for (const player of [ada, bo]) await player.post(`/invites/${inviteCode}/accept`);
  for (const player of [host, ada, bo, leo]) await player.place(id);
  const fleetsHeard = (socket) =>
    socket
      .heard("event")
      .filter(({ type }) => type === "placed")
      .map(({ fleet }) => fleet !== null);
  await expect
    .poll(() => sockets.map(fleetsHeard))
    .toEqual([
      [false, false, false, false],
      [false, true, false, true],
    ]);
});

test("a team's room is closed to the other team and to spectators", async () => {
  const players = await guests(4);
  const { id, path } = await battle(players, { teams: true });
  const listeners = [...players, await site.guest()];
  const sockets = await Promise.all(listeners.map((each) => each.watch(id)));
  await players[0].post(`${path}/chat`, { room: "team", text: "Go for seat one" });
  await players[0].post(`${path}/chat`, { text: "Good luck" });
  const heard = () =>
    sockets.map((socket) =>
      socket
        .heard("chat")
        .map(({ text }) => text)
        .join(),
    );
  await expect
    .poll(heard)
    .toEqual([
      "Go for seat one,Good luck",
      "Good luck",
      "Go for seat one,Good luck",
      "Good luck",
      "",
    ]);
  const read = (player) =>
    player.get(`${path}/chat?room=team`).then(({ messages }) => messages.length);
  expect(await Promise.all(players.map(read))).toEqual([1, 0, 1, 0]);
  expect(await listeners[4].refusal("GET", `${path}/chat?room=team`)).toBe("403 not_your_room");
});

test("the rest play on when one resigns and another runs out of time, across a restart", async () => {
  const players = await guests(4);
  const table = await seatTable(players, { rules: TINY, turnSeconds: 86_400 });
  for (const player of players) await player.place(table.id, "A1-A2");
  await players[2].post(`${table.path}/resign`);
  await site.restartAndResume();
  await site.pass(86_401_000);
  const view = await players[1].view(table.id);
  expect(view.players.map(({ left }) => left)).toEqual([
    "timeout",
    undefined,
    "resigned",
    undefined,
  ]);
  expect(view.turn.seat).toBe(1);
  expect(view.players.map(({ fleet }) => fleet !== null)).toEqual([false, true, false, false]);
  expect((await players[1].get("/me/notices")).notices).toMatchObject([
    { type: "your_turn", atTable: true },
  ]);
  expect((await players[3].post(`${table.path}/resign`)).outcome).toMatchObject({
    winner: 1,
    places: [3, 1, 4, 2],
  });
});

test("a finished table is in its game file, its review and each profile", async () => {
  const players = await guests(3);
  const { path, view } = await playedOut(players);
  expect(view.outcome).toMatchObject({ points: [4, 1, 1], places: [1, 3, 2] });
  expect((await players[1].get(`${path}/export`)).moves.map(({ target }) => target)).toEqual([
    1, 2, 1, 2,
  ]);
  await expect
    .poll(async () => (await players[0].get(`${path}/review`)).players?.map(({ hits }) => hits), {
      timeout: 30_000,
    })
    .toEqual([2, 1, 1]);
  const { items } = await site.services.profiles.pastGames(
    players[2].user.id,
    players[2].user.id,
    1,
    {},
  );
  expect(items).toMatchObject([{ won: false, table: { place: 2, seats: 3 } }]);
});

test("a table counts in its group's table, and a stranger cannot join it or watch", async () => {
  const { path, leader } = await groupOf(site);
  const { cards } = await leader.post(`${path}/cards`, { names: ["Amir", "Bea", "Cy"] });
  const children = await Promise.all(cards.map(({ code }) => signInByCard(site, code)));
  const stranger = await site.guest();
  const open = await seatTable(children.slice(0, 2), { seats: 3 });
  expect(await stranger.refusal("POST", `/invites/${open.inviteCode}/accept`)).toMatch(/^404/);
  const { id } = await playedOut(children);
  expect(await stranger.refusal("GET", `/games/${id}`)).toMatch(/^404/);
  const { standings } = await leader.get(`${path}/table`);
  expect(
    standings
      .filter(({ games }) => games)
      .map(({ name, wins }) => `${name} ${wins}`)
      .sort(),
  ).toEqual(["Amir 1", "Bea 0", "Cy 0"]);
});

test("a rematch seats those who want it, once the others have answered or are not waited for", async () => {
  const players = await guests(3);
  const all = await playedOut(players);
  for (const player of players) all.view = await player.post(`${all.path}/rematch`);
  expect(await players[0].view(all.view.rematch.gameId)).toMatchObject({
    seats: 3,
    first: 1,
    series: [1, 0, 0],
  });

  const some = await playedOut(players);
  expect((await players[2].post(`${some.path}/rematch`)).rematch).toMatchObject({
    wanted: [2],
    gameId: null,
  });
  const { rematch } = await players[1].post(`${some.path}/rematch`, { now: true });
  expect(handlesIn(await players[1].view(rematch.gameId))).toEqual([
    players[1].user.handle,
    players[2].user.handle,
  ]);
});

test("the host asks someone to the table, who gets a notice, and nobody sits with a player who blocked them", async () => {
  const [host, mia, leo] = await guests(3);
  const { path, inviteCode } = await seatTable([host], { seats: 4 });
  await host.post(`${path}/invitations`, { user: mia.user.handle });
  expect((await mia.get("/me/notices")).notices).toMatchObject([{ inviteCode, atTable: true }]);
  await mia.post(`/invites/${inviteCode}/accept`);
  await mia.post("/me/blocks", { user: leo.user.handle });
  expect(
    (await leo.request("POST", `/invites/${inviteCode}/accept`)).status,
  ).toBeGreaterThanOrEqual(400);
  expect(handlesIn(await host.get(path)).filter(Boolean)).toHaveLength(2);
});

test.each([
  [{ seats: 7 }, "400 invalid_request"],
  [{ seats: 3, teams: true }, "400 invalid_request"],
  [{ handicap: [0, 4] }, "400 invalid_request"],
  [{ seats: 3, handicap: [1, 0] }, "400 invalid_request"],
  [{ seats: 3, rated: true }, "422 cannot_be_rated"],
  [{ handicap: [1, 0], rated: true }, "422 cannot_be_rated"],
])("%j is refused", async (terms, refusal) => {
  const host = await site.account(`Mia${Math.floor(site.random() * 1e9)}`);
  expect(await host.refusal("POST", "/games", { opponent: "invite", ...terms })).toBe(refusal);
});
