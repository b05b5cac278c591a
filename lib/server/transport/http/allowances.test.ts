import { expect, test } from "vitest";
import { CHAT_FROM_ADDRESS } from "@/lib/server/features/chat";
import { PLAYED_GAMES } from "@/lib/server/features/reviews";
import { WORKSHOP_READS } from "@/lib/server/features/turn-protocol/workshop-routes";
import { DISK_RATES } from "@/lib/server/platform/disk-allowance";
import { hostWins, startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";
import { SMALL_CHANGES } from "../callers";

const site = sharedSite({ TRUST_PROXY: "true" });
const HOURLY = Math.min(...DISK_RATES.map(({ most }) => most));

async function guestAt(address) {
  return Object.assign(await site.guest(), { headers: { "X-Forwarded-For": address } });
}

function atRoot(address, path, body) {
  const headers = { "X-Forwarded-For": address };
  return fetch(site.origin + path, { method: "POST", headers, body: JSON.stringify(body) });
}

test("whatever an address stores counts against it, whichever guest it is", async () => {
  const ways = {
    invite: (guest) => guest.post("/games", { opponent: "invite" }),
    hunt: (guest) => guest.post("/hunts", { rules: "skirmish" }),
    tournament: (guest) => guest.post("/tournaments", { name: "Cup", format: "arena" }),
    match: (_, address) => atRoot(address, "/new_game"),
    async turn(_, address) {
      const { game_id } = await (await atRoot("203.0.113.1", "/new_game")).json();
      for (let turn = 0; turn <= 101; turn++)
        await atRoot(address, "/turn", {
          game_id,
          guess: { guess: "A1" },
          response: { hit: false },
        });
    },
    chat: async (guest) =>
      guest.post(`/games/${(await startBattle(site)).id}/chat`, { text: "Hi" }),
  };
  for (const [index, [way, store]] of Object.entries(ways).entries()) {
    const address = `203.0.113.${100 + index}`;
    await site.services.disk.count(address, HOURLY - 1);
    await store(await guestAt(address), address);
    expect(await site.services.disk.hasRoom(address), way).toBe(false);
  }
});

test("an address with no room left begins nothing, and its games and safety go on", async () => {
  const address = "203.0.113.20";
  const [host, friend] = [await guestAt(address), await guestAt(address)];
  const game = await startBattle(site, {}, [host, friend]);
  const cup = await host.post("/tournaments", { name: "Cup", format: "knockout" });
  for (const player of [host, friend]) await player.post(`/tournaments/${cup.id}/join`);
  const { game_id } = await (await atRoot(address, "/new_game")).json();
  await site.services.disk.count(address, HOURLY);

  expect((await atRoot(address, "/turn", { game_id, guess: { guess: "A1" } })).status).toBe(200);
  expect((await hostWins(game)).outcome.winner).toBe(0);
  for (const [path, body] of [
    ["/games", { opponent: "invite" }],
    ["/queue"],
    ["/hunts"],
    ["/tournaments", { name: "Cup", format: "arena" }],
    [`/games/${game.id}/rematch`],
    [`/games/${game.id}/chat`, { text: "Hi" }],
  ]) {
    expect(await host.refusal("POST", path, body), path).toBe("429 too_often");
  }
  const socket = await host.connect();
  expect(
    (await socket.emitWithAck("command", { gameId: game.id, type: "rematch" })).error.code,
  ).toBe("too_often");
  expect((await atRoot(address, "/new_game")).status).toBe(429);
  expect((await host.post(`/tournaments/${cup.id}/start`)).pairings).toMatchObject([
    { gameIds: [] },
  ]);

  await host.post("/me/blocks", { user: friend.user.handle });
  await (await guestAt("203.0.113.21")).post("/games", { opponent: "invite" });
});

test("chat, small changes and a workshop's table are limited for each address", async () => {
  const { id, host } = await startBattle(site);
  const { code } = await host.post("/workshops", { name: "Club" });
  for (const [index, [rate, ...request]] of [
    [CHAT_FROM_ADDRESS, "POST", `/games/${id}/chat`, { text: "Hi" }],
    [SMALL_CHANGES, "POST", "/me/links"],
    [WORKSHOP_READS, "GET", `/workshops/${code}`],
  ].entries()) {
    const address = `203.0.113.${30 + index}`;
    const guest = await guestAt(address);
    await site.services.limits.count(rate, address, rate.most - 1);
    await guest.ok(...request);
    expect(await guest.refusal(...request)).toBe("429 too_often");
  }
});

test("a visitor with no name is limited in asking for reviews too", async () => {
  const address = "203.0.113.40";
  const visitor = Object.assign(site.client(), { headers: { "X-Forwarded-For": address } });
  const fleet = [{ cells: ["A1", "A2"] }];
  const unfinished = {
    rules: { rows: 5, columns: 5, fleet: [{ name: "Boat", length: 2 }] },
    first: 0,
    fleets: [fleet, fleet],
    moves: [],
  };
  await site.services.limits.count(PLAYED_GAMES, address, PLAYED_GAMES.most - 1);
  expect(await visitor.refusal("POST", "/reviews", unfinished)).toBe("409 game_not_over");
  expect(await visitor.refusal("POST", "/reviews", unfinished)).toBe("429 too_often");
});
