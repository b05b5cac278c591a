import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { NEW_PLAYERS } from "@/lib/server/features/accounts/rates";
import { seatTwo, shipsOf, startBattle } from "@/lib/server/testing/client";
import { routesOf } from "@/lib/server/testing/routes";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite({ TRUST_PROXY: "true" });

const FIELDS =
  "name password newPassword code text room cells ships random version commandId opponent rules first turnSeconds listed rated bot label after page type preview busy watchId response turn guess".split(
    " ",
  );
const LIKELY = [
  "\0",
  "\ud800",
  "a\0b",
  "A1",
  ["A1"],
  "invite",
  "salvo",
  "fire",
  "place",
  "players",
  1e308,
  -1,
  2 ** 53,
  true,
  null,
  shipsOf(),
  { user: "\0" },
  { computer: "cadet" },
  { turnID: 1, move: "A1" },
  { guess: "A1" },
];
const value = fc.oneof(
  fc.constantFrom(...LIKELY),
  fc.constantFrom(...LIKELY),
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
);
const bodies = (count, seed) =>
  fc.sample(
    fc.oneof(
      value,
      fc.dictionary(fc.constantFrom(...FIELDS), value, { minKeys: 4, maxKeys: 20 }),
      fc.dictionary(fc.constantFrom(...FIELDS), value),
    ),
    { numRuns: count, seed },
  );

test("no input to any route gives a server error", { tags: "sweep" }, async () => {
  const newGame = async (name) =>
    startBattle(site, {}, [await site.account(name), await site.guest()]);
  const forReading = await newGame("reader");
  for (const [index, { method, path, isStream, fields }] of routesOf(site).entries()) {
    if (isStream) continue;
    const { id, inviteCode, host } = method === "GET" ? forReading : await newGame(`fuzz${index}`);
    const params = [path.includes("{code}") ? inviteCode : id, "%00", "%E0%A4%A", "x".repeat(300)];
    for (const [run, anything] of bodies(fields?.length ? 16 : 8, index).entries()) {
      // Most keep to the route's own fields, or nothing would get as far as its code.
      const known = Object.entries(Object(anything)).filter(([key]) => fields?.includes(key));
      const body = run % 6 === 0 ? anything : Object.fromEntries(known);
      const address = path.replace(/\{\w+\}/, params[Math.max((run % 8) - 4, 0)]);
      const query = new URLSearchParams(
        Object.entries(Object(body)).map(([key, each]) => [
          key,
          JSON.stringify(each).replaceAll('"', ""),
        ]),
      );
      const { status } = await (method === "GET"
        ? host.request(method, `${address}?${query}`)
        : host.request(method, address, JSON.stringify(body)));
      expect(status, `${method} ${address} ${JSON.stringify(body)}`).toBeLessThan(500);
    }
  }
  const { gameID: id } = await (await fetch(`${site.origin}/new_game?level=admiral`)).json();
  for (const body of bodies(100, 99)) {
    for (const path of ["/new_game", "/take_turn", "/turn"]) {
      const sent = JSON.stringify({ gameID: id, game_id: id, ...Object(body) });
      expect(
        (await fetch(site.origin + path, { method: "POST", body: sent })).status,
        sent,
      ).toBeLessThan(500);
    }
  }
});

test("every route refuses by name a field or a parameter that it does not know", async () => {
  const admin = await site.admin("checker");
  // Or the admin would run out of account changes.
  const spend = vi.spyOn(site.services.limits, "spend").mockResolvedValue();
  const lenient = [];
  for (const { method, path, fields } of routesOf(site)) {
    const address = path.replace(/\{\w+\}/g, "x");
    const asked = [admin.request(method, `${address}?turnSecond=30`)];
    if (method !== "GET" && fields) asked.push(admin.request(method, address, { turnSecond: 30 }));
    if (!fields) lenient.push(`${method} ${path}`);
    for (const { status, body } of await Promise.all(asked))
      expect([status, body.error?.field], `${method} ${path}`).toEqual([400, "turnSecond"]);
  }
  spend.mockRestore();
  expect(lenient).toEqual(["POST /me/push", "DELETE /me/push"]);
});

test("a hunt and a socket refuse what they do not know, and what programs pass on is accepted", async () => {
  const { id, host, friend } = await seatTwo(site);
  const { players } = await host.post(`/games/${id}/fleet`, { random: true });
  await friend.post(`/games/${id}/fleet`, { ships: players[0].fleet, commandId: "1" });
  const command = { gameId: id, type: "fire", cells: ["A1"], wepon: "bomb" };
  expect((await (await host.connect()).emitWithAck("command", command)).error.field).toBe("wepon");

  const hunt = await host.post("/hunts", { rules: "skirmish" });
  const fire = (weapon) =>
    host.request("POST", `/hunts/${hunt.id}/shots`, { cells: ["A1"], weapon });
  expect((await fire("radar")).body.error.message).toBe(
    '"weapon" is not a field of this request. Its fields are: cells, commandId.',
  );
  expect((await fire(null)).body.shots).toHaveLength(1);
  await host.post("/me/name", { name: "Ada", commandId: "2" });
  await host.get("/me?_=1234");
});

test("no socket message gives a server error", { tags: "sweep" }, async () => {
  const { id, host } = await startBattle(site);
  const socket = await host.connect();
  const names =
    "watch unwatch command queue unqueue watch_lobby unwatch_lobby watch_match watch_challenges my_games time";
  for (const [index, name] of names.split(" ").entries()) {
    for (const [run, body] of bodies(60, index).entries()) {
      const answer = await socket.emitWithAck(
        name,
        run % 2 ? body : { ...Object(body), gameId: id },
      );
      expect(answer.error?.code, JSON.stringify(body)).not.toBe("unavailable");
    }
  }
  socket.emit("command", "x".repeat(20_000));
  await expect.poll(() => socket.connected).toBe(false);
});

test("an address that makes too many guests is refused, and others are not", async () => {
  for (let made = 0; made < NEW_PLAYERS.most; made++)
    await site.services.limits.spend(NEW_PLAYERS, "203.0.113.9");
  const from = (address) =>
    site.client().request("POST", "/guests", {}, { "X-Forwarded-For": address });
  const refused = await from("203.0.113.9");
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(500);
  expect((await from("203.0.113.10")).headers.get("Content-Security-Policy")).toContain(
    "default-src 'self'",
  );
});

test("a socket that stops reading is dropped", async () => {
  const { id, host } = await startBattle(site);
  const socket = await host.watch(id);
  await expect.poll(() => site.services.online.has(host.user.id)).toBe(true);
  socket.io.engine.transport.ws.pause();
  const { ws } = socket.io.engine.transport;
  await expect
    .poll(
      () => {
        for (let sent = 0; sent < 500; sent++) ws.send(`421["watch",{"gameId":"${id}","after":0}]`);
        return site.services.online.has(host.user.id);
      },
      { timeout: 15_000 },
    )
    .toBe(false);
});

test("a wrong method is told the right ones, and the last of a repeated parameter counts", async () => {
  const { id, host } = await startBattle(site);
  expect((await host.request("PUT", "/queue")).body.error.message).toBe(
    "/api/v1/queue takes POST or GET or DELETE, not PUT.",
  );
  expect((await host.get(`/games/${id}/events?after=1&after=3`)).events).toHaveLength(1);
});

test("an error's facts are sent only to a caller who asks for them", async () => {
  const { id, host } = await startBattle(site);
  const shoot = async (headers) =>
    (await host.request("POST", `/games/${id}/shots`, { cells: ["K1"] }, headers)).body.error;
  const error = {
    code: "cell_off_board",
    message: "K1 is off the board, which runs from A1 to J10.",
  };
  const withFacts = { ...error, params: { cell: "K1", last: "J10" } };
  expect(await shoot({})).toEqual(error);
  expect(await shoot({ Prefer: "params" })).toEqual(withFacts);

  const command = { gameId: id, type: "fire", cells: ["K1"] };
  expect(await (await host.connect()).emitWithAck("command", command)).toEqual({ error });
  const asking = await host.connect({ query: { prefer: "params" } });
  expect(await asking.emitWithAck("command", command)).toEqual({ error: withFacts });
});

test("a body is judged as it was sent, however large its numbers or deep its lists", async () => {
  const guest = await site.guest();
  expect(await guest.refusal("POST", "/games", '{"opponent":"invite","turnSeconds":1e999}')).toBe(
    "400 invalid_request",
  );
  const deep = `{"name":${"[".repeat(7_000)}${"]".repeat(7_000)}}`;
  expect(await guest.refusal("POST", "/me/name", deep)).toBe("400 invalid_request");
});
