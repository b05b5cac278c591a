import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { io } from "socket.io-client";
import { expect, test, vi } from "vitest";
import { startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

function openRaw(head) {
  const socket = connect(site.services.settings.port, "127.0.0.1");
  socket.write(`${head}\r\nHost: localhost\r\n\r\n`);
  return socket;
}

test("a client that offers HTTP/2, as Java's does, gets an ordinary answer to its body", async () => {
  const headers = {
    Connection: "Upgrade, HTTP2-Settings",
    Upgrade: "h2c",
    "HTTP2-Settings": "AAMAAABk",
  };
  const sent = request(`${site.origin}/api/v1/guests`, { method: "POST", headers }).end(
    '{"name":"Duke"}',
  );
  const [response] = await once(sent, "response");
  expect(JSON.parse(await text(response)).user.name).toBe("Duke");
});

test("a WebSocket at an unknown path is refused and closed", async () => {
  const socket = openRaw("GET /nowhere HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket");
  expect(await text(socket)).toMatch(/^HTTP\/1.1 404/);
});

test("HEAD is answered as GET is, and a broken address is the caller's fault", async () => {
  const status = async (path, method) => (await fetch(site.origin + path, { method })).status;
  expect(await status("/api/v1/games", "HEAD")).toBe(200);
  expect(await status("/api/v1/games/nowhere", "HEAD")).toBe(404);
  expect([await status("/u/%zz"), await status("/api/v1/games/%zz")]).toEqual([400, 400]);
});

test("a stream that is closed before its first line leaves no reader behind", async () => {
  const { id, host } = await startBattle(site);
  const { games } = site.services;
  const watch = games.watch.bind(games);
  const socket = openRaw(
    `GET /api/v1/games/${id}/stream HTTP/1.1\r\nAuthorization: Bearer ${host.token}`,
  );
  const stop = vi.fn();
  vi.spyOn(games, "watch").mockImplementationOnce(async (...parts) => {
    await once(socket.resume().end(), "close");
    const watching = await watch(...parts);
    return { ...watching, stop: stop.mockImplementation(watching.stop) };
  });
  await expect.poll(() => stop.mock.calls.length).toBe(1);
  expect(site.services.online.has(host.user.id)).toBe(false);
});

test("a stock socket.io client that connects during an outage comes back by itself", async () => {
  const { token } = await site.guest();
  vi.spyOn(site.services.credentials, "identify").mockRejectedValueOnce(new Error("No database."));
  const socket = io(site.origin, {
    transports: ["websocket"],
    auth: { token },
    forceNew: true,
    reconnectionDelay: 10,
  });
  await once(socket, "connect").finally(() => socket.close());
  expect(site.errors.splice(0)).toHaveLength(1);
});
