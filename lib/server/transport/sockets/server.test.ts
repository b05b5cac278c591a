import { expect, test, vi } from "vitest";
import { advanceView } from "@/lib/protocol/view";
import { hostWins, shipsOf, startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

test("each viewer folds the events they hear into the view the server holds", async () => {
  const [host, friend] = [await site.guest(), await site.guest()];
  const { id, inviteCode } = await host.post("/games", { opponent: "invite", first: "me" });
  const viewers = [host, site.client()];
  const sockets = await Promise.all(viewers.map((viewer) => viewer.watch(id)));
  await friend.post(`/invites/${inviteCode}/accept`);
  await friend.place(id);
  await sockets[0].emitWithAck("command", { gameId: id, type: "place", ships: shipsOf() });
  const { version } = await hostWins({ id, host, friend });

  for (const [index, socket] of sockets.entries()) {
    await expect.poll(() => socket.heard("event").length).toBe(version - 1);
    const events = socket.heard("event");
    expect(events.reduce(advanceView, socket.snapshot.view)).toEqual(await viewers[index].view(id));
    expect(events.at(-1)).toMatchObject({ gameId: id, outcome: { winner: 0, reason: "sunk" } });
    expect(events.find((event) => event.type === "placed" && event.seat === 1).fleet).toBeNull();
  }
});

test("a client that was away asks for what it lacks", async () => {
  const { id, host, friend } = await startBattle(site);
  await host.fire(id, "A1");
  const socket = await friend.connect();
  const { view, events } = await socket.emitWithAck("watch", { gameId: id, after: 4 });
  expect(view.version).toBe(5);
  expect(events).toMatchObject([{ version: 5, shots: [{ cell: "A1", result: "hit" }] }]);
});

test("watching twice delivers once, and unwatching stops delivery", async () => {
  const { id, host, friend } = await startBattle(site);
  const socket = await friend.watch(id);
  await socket.emitWithAck("watch", { gameId: id });
  await host.fire(id, "A1");
  await socket.emitWithAck("unwatch", { gameId: id });
  await socket.emitWithAck("command", { gameId: id, type: "fire", cells: ["A1"] });
  expect(socket.heard("event").map((event) => event.version)).toEqual([5]);
});

test("a watcher who takes the seat becomes that seat's viewer", async () => {
  const [host, friend] = [await site.guest(), await site.guest()];
  const { id, inviteCode } = await host.post("/games", { opponent: "invite" });
  const socket = await friend.watch(id);
  expect(socket.snapshot.view).toMatchObject({ seat: null, inviteCode: null });
  await friend.post(`/invites/${inviteCode}/accept`);
  await friend.place(id);
  await expect.poll(() => socket.heard("event").at(-1)?.fleet?.length).toBe(5);
  expect(socket.heard("view")).toMatchObject([{ gameId: id, view: { seat: 1 } }]);
});

test("every bad message is answered, and the socket goes on working", async () => {
  const { id, host, friend } = await startBattle(site);
  const fire = { gameId: id, type: "fire", cells: ["A1"] };
  const socket = await host.connect();
  const code = async (sender, name, message) =>
    (await sender.emitWithAck(name, message)).error.code;
  expect(await code(await site.client().connect(), "command", fire)).toBe("sign_in_required");
  expect(await code(await friend.connect(), "command", fire)).toBe("not_your_turn");
  expect(await code(socket, "command", null)).toBe("invalid_request");
  expect(await code(socket, "command", { ...fire, type: "nuke" })).toBe("invalid_request");
  expect(await code(socket, "watch", { gameId: "\0" })).toBe("unknown_game");
  socket.emit("command");
  expect(await socket.emitWithAck("command", fire)).toEqual({ version: 5 });
});

test("a bad token and another site's page are turned away", async () => {
  await expect(site.client("forged").connect()).rejects.toMatchObject({
    data: { code: "bad_credentials" },
  });
  const browser = await site.browser();
  const from = (Origin) => browser.connect({ extraHeaders: { ...browser.headers, Origin } });
  await expect(from("http://elsewhere.example")).rejects.toThrow("websocket error");
  expect((await from(site.origin)).connected).toBe(true);
});

test("a site that is stopping first answers the command in hand", async () => {
  const { id, host } = await startBattle(site);
  const socket = await host.watch(id);
  const { games } = site.services;
  const command = games.command.bind(games);
  let stopped;
  vi.spyOn(games, "command").mockImplementationOnce((...parts) => {
    stopped = site.running.close();
    return command(...parts);
  });
  const shot = { gameId: id, type: "fire", cells: ["A1"] };
  expect(await socket.emitWithAck("command", shot)).toEqual({ version: 5 });
  await stopped;
  await site.start();
});

test("a game id that cannot be stored does not reach what processes tell each other", async () => {
  const socket = await (await site.guest()).connect();
  const put = vi.spyOn(site.services.presence, "put");
  const answer = await socket.emitWithAck("watch", { gameId: "a\u0000b" });
  expect(answer.error.code).toBe("unknown_game");
  await socket.emitWithAck("watch", { gameId: "storable" });
  expect(put.mock.calls.map(([key]) => key.split(":")[1])).toEqual(["storable"]);
});
