import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { accepted, apply, decide, eventFor, viewOf } from "@/lib/rules";
import { battle, CONTEXT, fires, PRESENT } from "@/lib/rules/testing/kit";
import { connection } from "./connection";
import { GameStore } from "./game-store";

// The store's own socket talks to a server that each test scripts.
const http = createServer();
const server = new Server(http);
const requests = new EventEmitter();
const PRESENCE = { players: [], spectators: 0, paused: false };

beforeAll(async () => {
  await once(http.listen(0, "127.0.0.1"), "listening");
  vi.stubGlobal("location", new URL(`http://127.0.0.1:${http.address().port}`));
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("navigator", { onLine: true });
  server.on("connection", (socket) =>
    socket.onAny((name, ...parts) => requests.emit(name, ...parts)),
  );
});

afterAll(async () => {
  connection().off().disconnect();
  await server.close();
  vi.unstubAllGlobals();
});

/** A battle on the server, and a store that follows it as seat 0. */
async function followBattle(id) {
  let game = battle();
  const log = Array.from({ length: game.version }, (_, index) => ({ version: index + 1 }));
  const snapshot = (after) => ({
    view: { id, ...viewOf(game, CONTEXT, 0), inviteCode: null },
    events: log.slice(after),
    presence: PRESENCE,
    serverTime: 0,
  });
  const watches = [];
  requests.on("watch", ({ after }, answer) => {
    watches.push(after);
    answer(snapshot(after));
  });
  /** Commits a shot, and gives the message that would tell of it. */
  function shoot(seat, cell) {
    const event = accepted(decide(game, fires(seat, cell), PRESENT));
    game = apply(game, event);
    log.push(eventFor(game, event, game.version, CONTEXT, 0));
    return { gameId: id, ...log.at(-1) };
  }

  const store = new GameStore(snapshot(0));
  const stop = store.follow();
  onTestFinished(() => {
    stop();
    requests.removeAllListeners();
  });
  await expect.poll(() => store.state().link).toBe("live");
  return { store, shoot, watches, snapshot };
}

const versionsIn = (store) => store.state().events.map((event) => event.version);

test("an event after a gap is not applied: what was missed is asked for", async () => {
  const { store, shoot, watches, snapshot } = await followBattle("gap");
  const heard = shoot(0, "A1");
  shoot(1, "B1");
  for (const event of [heard, heard, shoot(0, "A2")]) server.emit("event", event);

  await expect.poll(() => store.state().view.version).toBe(7);
  expect(store.state().view).toEqual(snapshot(0).view);
  expect(versionsIn(store)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(watches).toEqual([4, 5]);
  expect(store.state().syncCount).toBe(2);
});

test("a command is sent again under the same id until it is settled, and is then in the state", async () => {
  const { store, shoot } = await followBattle("retry");
  const ids = [];
  const setbacks = new Set();
  store.subscribe(() => setbacks.add(store.state().retrying));
  requests.on("command", ({ commandId }, answer) => {
    ids.push(commandId);
    if (ids.length === 1) for (const socket of server.sockets.sockets.values()) socket.conn.close();
    else if (ids.length === 2) answer({ error: { code: "unavailable" } });
    // Stored, but its event never arrives.
    else answer({ version: shoot(0, "A1").version });
  });

  expect(await store.send({ type: "fire", cells: ["A1"] })).toBeNull();
  expect(ids).toEqual([ids[0], ids[0], ids[0]]);
  expect(setbacks).toEqual(new Set([null, "no_answer", "not_stored"]));
  expect(store.state()).toMatchObject({ retrying: null, link: "live", view: { version: 5 } });
});

test("a refusal is final", async () => {
  const { store } = await followBattle("refusal");
  const refuseIt = vi.fn((_, answer) => answer({ error: { code: "not_your_turn" } }));
  requests.on("command", refuseIt);
  expect(await store.send({ type: "fire", cells: ["A1"] })).toEqual({ code: "not_your_turn" });
  expect(refuseIt).toHaveBeenCalledOnce();
});
