import fc from "fast-check";
import { expect, test } from "vitest";
import { RATES } from "../site/limits";
import { shipsOf, startBattle } from "../testing/client";
import { sharedSite } from "../testing/test-site";
import { API_ROUTES } from "./api";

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

test("no input to any route gives a server error", async () => {
  for (const [index, { method, path, stream }] of API_ROUTES.entries()) {
    if (stream) continue;
    const { id, inviteCode, host } = await startBattle(site, {}, [
      await site.account(`fuzz${index}`),
      await site.guest(),
    ]);
    const params = [path.includes(":code") ? inviteCode : id, "%00", "%E0%A4%A", "x".repeat(300)];
    for (const [run, body] of bodies(24, index).entries()) {
      const address = path.replace(/:\w+/, params[Math.max((run % 8) - 4, 0)]);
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
  const { id } = await site.services.matches.create("admiral", "fuzz");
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

test("no socket message gives a server error", async () => {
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
  for (let made = 0; made < RATES.guests.points; made++)
    await site.services.limits.spend("guests", "203.0.113.9");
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
