import { describe, expect, test } from "vitest";
import { formatCell, readShot, untriedPoints } from "@/lib/rules";
import { hostWins, seatTwo, startBattle, WATER } from "../testing/client";
import { POSTGRES_URL } from "../testing/databases";
import { sharedSite, TestSite } from "../testing/test-site";

const site = sharedSite({ COMPUTER_PAUSE_MS: "60000" });

describe("a commandId", () => {
  test("makes a repeat succeed and change nothing, also after a restart", async () => {
    const { id, host, friend } = await startBattle(site);
    const shot = { cells: ["B1"], commandId: "one" };
    const copies = await Promise.all([1, 2, 3].map(() => host.post(`/games/${id}/shots`, shot)));
    expect(copies.map((view) => view.version)).toEqual([5, 5, 5]);
    expect((await friend.post(`/games/${id}/shots`, shot)).version).toBe(6);

    await site.restart();
    const socket = await host.connect();
    const again = await socket.emitWithAck("command", { gameId: id, type: "fire", ...shot });
    expect(again).toEqual({ version: 5 });
    expect((await host.view(id)).version).toBe(6);
  });

  test("is free again after a refusal", async () => {
    const { id, host } = await startBattle(site);
    const path = `/games/${id}/shots`;
    await host.refusal("POST", path, { cells: ["Z1"], commandId: "one" });
    expect((await host.post(path, { cells: ["B1"], commandId: "one" })).version).toBe(5);
  });

  test("makes one game of a request sent twice", async () => {
    const guest = await site.guest();
    const request = { opponent: "invite", commandId: "new" };
    const [first, second] = await Promise.all([1, 2].map(() => guest.post("/games", request)));
    expect(second).toEqual(first);
  });
});

test("of many shots sent at once for one turn, one is kept", async () => {
  const { id, host } = await startBattle(site);
  const answers = await Promise.all(
    WATER.map((cell) => host.request("POST", `/games/${id}/shots`, { cells: [cell] })),
  );
  expect(answers.filter((answer) => answer.status === 200)).toHaveLength(1);
  expect((await host.view(id)).players[0].shots).toHaveLength(1);
});

test("games played side by side are all whole after a restart", async () => {
  const games = await Promise.all(Array.from({ length: 6 }, () => startBattle(site)));
  const finals = await Promise.all(games.map(hostWins));
  await site.restart();
  expect(await Promise.all(games.map(({ id, host }) => host.view(id)))).toEqual(finals);
});

test("a shot that cannot be stored is told to nobody, fails no other, and can be resent", async () => {
  const [broken, sound] = [await startBattle(site), await startBattle(site)];
  const watcher = await broken.friend.watch(broken.id);
  const sockets = [await broken.host.connect(), await sound.host.connect()];
  const send = (index, { id }) =>
    sockets[index].emitWithAck("command", {
      gameId: id,
      type: "fire",
      cells: ["B1"],
      commandId: "c",
    });
  const alter = (change) => site.prisma.$executeRawUnsafe(`ALTER TABLE "Event" ${change}`);

  await alter(`ADD CONSTRAINT fault CHECK ("gameId" <> '${broken.id}') NOT VALID`);
  const answers = await Promise.all([send(0, broken), send(1, sound)]);
  expect(answers).toMatchObject([{ error: { code: "unavailable" } }, { version: 5 }]);
  expect(site.errors.splice(0)).toHaveLength(1);
  expect((await watcher.emitWithAck("watch", { gameId: broken.id })).view.version).toBe(4);
  expect(watcher.heard("event")).toEqual([]);

  await alter("DROP CONSTRAINT fault");
  expect(await send(0, broken)).toEqual({ version: 5 });
});

describe("the computer", () => {
  test.each(["random", "cadet", "captain"])("%s plays a program to the end", async (computer) => {
    const guest = await site.guest();
    const { id, players } = await guest.post("/games", { opponent: { computer } });
    expect(players[1]).toMatchObject({ kind: "computer", ready: true, fleet: null });
    let view = await guest.post(`/games/${id}/fleet`, { random: true });
    // The clock stands still and the pause is a minute, so this ends only if there is no pause.
    while (view.phase !== "over") {
      const [point] = untriedPoints(view.rules, view.players[0].shots.map(readShot));
      view = await (view.turn.seat === 0 ? guest.fire(id, formatCell(point)) : guest.view(id));
    }
    expect(view.outcome.reason).toBe("sunk");
  });

  test("pauses for a browser, and takes its turn after a restart", async () => {
    const browser = await site.browser();
    const { id } = await browser.post("/games", {
      opponent: { computer: "cadet" },
      first: "opponent",
    });
    await browser.place(id);
    await site.pass(59_000);
    expect((await browser.view(id)).turn.seat).toBe(1);
    await site.restartAndResume();
    await site.pass(1_000);
    expect((await browser.view(id)).players[1].shots).toHaveLength(1);
  });
});

describe.runIf(POSTGRES_URL)("two servers on one PostgreSQL", () => {
  async function withTwin(work) {
    const twin = Object.assign(new TestSite(site.environment), { time: site.time });
    await work(await twin.start()).finally(() => twin.stop());
    expect(twin.errors).toEqual([]);
  }

  test("keep one of two rival shots, and neither refuses from a stale cache", () =>
    withTwin(async (twin) => {
      const { id, host, friend } = await startBattle(site);
      for (let turn = 0; turn < 10; turn++) {
        const shoot = (client, cell) =>
          client.request("POST", `/games/${id}/shots`, { cells: [cell] });
        const rivals = [shoot(host, WATER[turn]), shoot(host.at(twin), WATER[turn + 10])];
        expect((await Promise.all(rivals)).map(({ status }) => status).sort()).toEqual([200, 409]);
        await friend.at(turn % 2 ? site : twin).fire(id, WATER[turn]);
      }
      expect(await host.at(twin).view(id)).toEqual(await host.view(id));
    }));

  test("seat one friend, and start the battle when both place at once", () =>
    withTwin(async (twin) => {
      const host = await site.guest();
      const { inviteCode } = await host.post("/games", { opponent: "invite" });
      const rivals = [await site.guest(), await twin.guest()];
      const answers = await Promise.all(
        rivals.map((rival) => rival.request("POST", `/invites/${inviteCode}/accept`)),
      );
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

      const game = await seatTwo(site);
      await Promise.all([game.host.place(game.id), game.friend.at(twin).place(game.id)]);
      expect((await game.host.view(game.id)).phase).toBe("battle");
    }));
});

test.runIf(POSTGRES_URL)("a game whose row is held does not stop other games", async () => {
  const [held, free] = [await startBattle(site), await startBattle(site)];
  await site.prisma.$transaction(async (queries) => {
    await queries.game.updateMany({ where: { id: held.id }, data: { listed: false } });
    const refused = held.host.refusal("POST", `/games/${held.id}/shots`, { cells: ["A1"] });
    expect((await free.host.fire(free.id, "A1")).version).toBe(5);
    expect(await refused).toBe("503 unavailable");
  });
  expect(site.errors.splice(0)).toHaveLength(1);
  expect((await held.host.fire(held.id, "A1")).version).toBe(5);
});
