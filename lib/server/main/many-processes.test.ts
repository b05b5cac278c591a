import pg from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startPushService } from "@/lib/server/features/notices/testing/push-service";
import { withSession } from "@/lib/server/platform/db/database";
import { readSettings } from "@/lib/server/platform/settings";
import { Client, startBattle } from "@/lib/server/testing/client";
import { freshDatabase, POSTGRES_URL } from "@/lib/server/testing/databases";
import { SiteProcess } from "@/scripts/site-process";

describe.runIf(POSTGRES_URL)("two real processes on one PostgreSQL", () => {
  const [east, west] = [new SiteProcess(), new SiteProcess()];
  const clients = [];
  let database;
  let pushService;

  for (const site of [east, west]) {
    site.client = (token, user) => clients[clients.push(new Client(site, token, user)) - 1];
  }

  async function guestAt(site, body = {}) {
    const { token, user } = await site.client().post("/guests", body);
    return site.client(token, user);
  }
  const twoApart = async () => [await guestAt(east), await guestAt(west)];

  beforeAll(async () => {
    database = await freshDatabase();
    pushService = await startPushService();
    for (const site of [east, west])
      Object.assign(site.environment, database.environment, {
        CLAIM_SECONDS: "1",
        PUSH_ORIGINS: pushService.origin,
      });
    await Promise.all([east.start(), west.start()]);
  });
  afterAll(async () => {
    for (const socket of clients.flatMap((client) => client.sockets)) socket.close();
    const codes = await Promise.all([east.stop(), west.stop()]);
    await database.remove();
    pushService.stop();
    expect(codes).toEqual([0, 0]);
    expect(east.output + west.output).not.toContain('"level":50');
  });

  test("share invites, shots, streams, chat and spectators", async () => {
    const { id, host, friend } = await startBattle(east, {}, await twoApart());
    const socket = await friend.watch(id);
    const stream = await east.client().stream(`/games/${id}/stream`);
    await host.fire(id, "A1");
    await host.post(`/games/${id}/chat`, { text: "hello" });
    await friend.fire(id, "B1");
    await expect.poll(() => socket.heard("event").map((event) => event.version)).toEqual([5, 6]);
    await expect.poll(() => stream.lines.map((line) => line.version)).toEqual([4, 5, 6]);
    await expect.poll(() => socket.heard("chat")).toMatchObject([{ text: "hello" }]);
    await expect.poll(() => socket.heard("presence").at(-1).spectators).toBe(1);
  });

  test("tell each other only of the games that the other watches", async () => {
    const listener = new pg.Client(database.environment.DATABASE_URL);
    await listener.connect();
    const heard = [];
    listener.on("notification", ({ payload }) => heard.push(payload));
    for (const { id } of (await listener.query('SELECT id FROM "Process"')).rows)
      await listener.query(`LISTEN "battleship_${id}"`);
    await listener.query("LISTEN battleship");
    const [own, shared] = [
      await startBattle(east, {}, [await guestAt(east), await guestAt(east)]),
      await startBattle(east, {}, await twoApart()),
    ];
    await Promise.all([own.friend.watch(own.id), shared.friend.watch(shared.id)]);
    await expect
      .poll(
        async () =>
          (
            await listener.query(`SELECT FROM "Presence" WHERE key = ANY ($1)`, [
              [`game:${own.id}`, `game:${shared.id}`],
            ])
          ).rowCount,
      )
      .toBe(2);
    for (const { id, host } of [own, shared]) await host.fire(id, "A1");
    await expect.poll(() => heard.join()).toContain(`${shared.id}:5`);
    await listener.end();
    expect(heard.join()).not.toContain(own.id);
  });

  test("share a block, a ban and word of a restart", async () => {
    const boss = await guestAt(east);
    await withSession(readSettings(database.environment), (session) =>
      session.query('UPDATE "User" SET "isAdmin" = true WHERE id = $1', [boss.user.id]),
    );

    const { id, host: pest, friend } = await startBattle(east, {}, await twoApart());
    const [socket, pestSocket] = [await friend.watch(id), await pest.at(west).connect()];
    await friend.post("/me/blocks", { user: pest.user.handle });
    await pest.post(`/games/${id}/chat`, { text: "unwanted" });
    await friend.at(east).post(`/games/${id}/chat`, { text: "mine" });
    await expect.poll(() => socket.heard("chat")).toMatchObject([{ text: "mine" }]);

    await boss.post(`/admin/users/${pest.user.handle}/ban`, { reason: "Rude" });
    await expect.poll(() => pestSocket.connected).toBe(false);
    expect(await pest.at(west).refusal("GET", "/me")).toBe("403 banned");
    await boss.post("/admin/restart", { minutes: 1 });
    await expect.poll(() => socket.heard("restart")).toHaveLength(1);
  });

  test("share notices and a daily fleet, and push a turn once, to a player who is looking at neither", async () => {
    const [host, friend] = await twoApart();
    const [watched, other] = [
      await startBattle(east, { turnSeconds: 86_400 }, [host, friend]),
      await startBattle(east, {}, [host, friend]),
    ];
    const socket = await friend.connect();
    await socket.emitWithAck("watch_notices", { lookingAt: watched.id });
    // Reports travel together, so once east knows of this visit it knows of the look too.
    const hosts = await host.watch(other.id);
    await friend.watch(other.id);
    await expect.poll(() => hosts.heard("presence").at(-1)?.players[1].connected).toBe(true);

    const browser = pushService.newBrowser();
    await friend.post("/me/push", browser.subscription);
    for (const { id } of [watched, other]) await host.fire(id, "A1");
    await expect
      .poll(() => socket.heard("notices").at(-1)?.notices)
      .toMatchObject([{ type: "your_turn", gameId: other.id }]);
    await expect.poll(() => browser.pushes.length).toBeGreaterThan(0);
    await host.at(west).post(`/games/${other.id}/resign`);
    await expect.poll(() => browser.bodies().at(-1)).toMatch(/^You won/);
    expect(browser.pushes.map(({ tag }) => tag)).toEqual([other.id, other.id]);

    const hunts = await Promise.all(
      [host, friend].map((player) => player.post("/hunts", { daily: "2026-01-01" })),
    );
    const volleys = [host, friend].map(async (player, index) => {
      for (const cell of ["C3", "D4", "E5", "F6", "G7"])
        await player.post(`/hunts/${hunts[index].id}/shots`, { cells: [cell] });
      const { shots, par } = await player.get(`/hunts/${hunts[index].id}`);
      return { shots, par };
    });
    expect(await volleys[0]).toEqual(await volleys[1]);
  });

  test("pair strangers, see who is there, and allow a claim once they have gone", async () => {
    const [first, second] = await twoApart();
    const queued = await first.connect();
    queued.on("queue", (_, acknowledge) => acknowledge());
    await queued.emitWithAck("queue", {});
    const { gameId } = await second.post("/queue");
    await expect.poll(() => queued.heard("queue").at(-1)?.gameId).toBe(gameId);

    const [leaving, staying] = [await first.watch(gameId), await second.watch(gameId)];
    const { seat } = await second.place(gameId);
    const opponent = () => staying.heard("presence").at(-1).players[1 - seat];
    await expect.poll(opponent).toEqual({ connected: true, online: true, claimAt: null });
    const claim = () => second.refusal("POST", `/games/${gameId}/claim`);
    expect(await claim()).toBe("409 cannot_claim");
    leaving.close();
    await expect.poll(claim).toBe("200 undefined");
  });

  test("start and run out a clock, and play the computer's turn once", async () => {
    const [host, friend] = await twoApart();
    const timed = await startBattle(east, { turnSeconds: 5 }, [host, friend]);
    const [, socket] = [await host.watch(timed.id), await friend.watch(timed.id)];

    const { id } = await host.post("/games", {
      opponent: { computer: "admiral" },
      first: "opponent",
    });
    const watcher = await host.at(west).watch(id);
    await host.place(id);
    await expect
      .poll(() => watcher.heard("event").map((event) => event.type))
      .toEqual(["placed", "fired"]);
    await expect
      .poll(() => socket.heard("event").at(-1)?.outcome)
      .toEqual({ winner: 1, reason: "timeout" });
  });

  test("list a bot, bring it a challenge, and end its stream when its token ends", async () => {
    const [bot, person] = [await guestAt(east, { name: "Dora", bot: true }), await guestAt(west)];
    const stream = await bot.stream("/me/stream");
    await expect
      .poll(async () => (await person.get("/bots")).bots)
      .toMatchObject([{ name: "Dora" }]);
    await person.post("/games", { opponent: { user: "Dora" } });
    await expect.poll(() => stream.lines).toMatchObject([{ type: "challenge" }]);
    await bot.at(west).ok("DELETE", "/me");
    await stream.ended;
  });
});
