import { afterEach, expect, test } from "vitest";
import { PRESETS } from "@/lib/rules";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
afterEach(() => site.prisma.queuePlace.deleteMany());

const guests = (count) => Promise.all(Array.from({ length: count }, () => site.guest()));

async function waitBySocket(player, request = {}) {
  const socket = await player.connect();
  socket.on("queue", (_, acknowledge) => acknowledge());
  socket.status = await socket.emitWithAck("queue", request);
  return socket;
}

test("two players who want the same preset get a listed game with a minute a turn", async () => {
  const [first, second, other] = await guests(3);
  expect(await first.post("/queue", { rules: "salvo" })).toMatchObject({
    gameId: null,
    waiting: true,
  });
  expect((await other.post("/queue")).gameId).toBeNull();
  const { gameId } = await second.post("/queue", { rules: "salvo" });
  expect(await first.get("/queue")).toMatchObject({ gameId, waiting: false });
  expect(await first.view(gameId)).toMatchObject({
    phase: "placing",
    rules: PRESETS.salvo,
    turnSeconds: 60,
    listed: true,
    placeBy: site.time.now + 120_000,
  });
});

test("in a rush, nobody is paired with themselves or twice", async () => {
  const players = await guests(11);
  await Promise.all([...players, ...players].map((player) => player.post("/queue")));
  const running = await Promise.all(players.map((player) => player.get("/me/games")));
  expect(running.map(({ games }) => games.length).sort()).toEqual([0, ...Array(10).fill(1)]);
  expect(new Set(running.flatMap(({ games }) => games.map((game) => game.id))).size).toBe(5);
});

test("a player who walked away from a game on the clock is led back to it", async () => {
  const [walker, opponent, stranger] = await guests(3);
  await walker.post("/queue");
  const { gameId } = await opponent.post("/queue");
  await stranger.post("/queue");
  expect(await walker.post("/queue")).toMatchObject({ gameId, waiting: false });
  expect((await stranger.get("/queue")).gameId).toBeNull();
});

test("cancelling, closing the socket or falling silent leaves the queue", async () => {
  const [cancels, closes, stopsPolling, freezes, newcomer] = await guests(5);
  await cancels.post("/queue");
  expect((await cancels.ok("DELETE", "/queue")).waiting).toBe(false);

  (await waitBySocket(closes)).close();
  await expect.poll(() => site.prisma.queuePlace.count()).toBe(0);

  await stopsPolling.post("/queue");
  await site.pass(15_000);
  const socket = await freezes.connect();
  expect((await socket.emitWithAck("queue", {})).gameId).toBeNull();
  await site.pass(5_000);
  expect(await newcomer.post("/queue")).toMatchObject({ gameId: null, others: 0 });
});

test("a socket that answers keeps its place, and is told of its game", async () => {
  const [patient, newcomer] = await guests(2);
  const socket = await waitBySocket(patient);
  await site.pass(30_000);
  await expect
    .poll(async () => (await site.prisma.queuePlace.findMany())[0].leaseUntil)
    .toBeGreaterThan(site.time.now);
  const { gameId } = await newcomer.post("/queue");
  await expect.poll(() => socket.heard("queue").at(-1)).toMatchObject({ gameId, waiting: false });
});

test("a busy player is asked, and paired only on saying yes", async () => {
  const [busy, newcomer] = await guests(2);
  const lobby = await site.client().connect();
  await lobby.emitWithAck("watch_lobby", {});
  const socket = await waitBySocket(busy, { rules: "streak", busy: true });
  await expect.poll(() => lobby.heard("lobby").at(-1)?.waiting).toEqual({ streak: 1 });

  expect(await newcomer.post("/queue", { rules: "streak" })).toMatchObject({
    gameId: null,
    others: 1,
  });
  await expect.poll(() => socket.heard("queue").at(-1)?.others).toBe(1);
  const { gameId } = await socket.emitWithAck("queue", { rules: "streak" });
  expect(gameId).not.toBeNull();
  expect((await newcomer.get("/queue")).gameId).toBe(gameId);
});

test("custom rules cannot be queued for", async () => {
  const [player] = await guests(1);
  expect(await player.refusal("POST", "/queue", { rules: { rows: 8 } })).toBe(
    "400 invalid_request",
  );
});

test("forty who join at once are all answered and paired", async () => {
  const players = await guests(40);
  const answers = await Promise.all(players.map((player) => player.request("POST", "/queue")));
  expect(answers.map(({ status }) => status)).toEqual(Array(40).fill(200));
  const statuses = await Promise.all(players.map((player) => player.get("/queue")));
  expect(new Set(statuses.map(({ gameId }) => gameId)).size).toBe(20);
});
