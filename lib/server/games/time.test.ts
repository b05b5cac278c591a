import { describe, expect, test } from "vitest";
import { hostWins, seatTwo, startBattle } from "../testing/client";
import { sharedSite } from "../testing/test-site";

const site = sharedSite();
const DAY = 24 * 60 * 60 * 1000;
const outcomeOf = async (id) => (await site.client().view(id)).outcome;

describe("the clock", () => {
  test("ends the game by itself when a turn runs out", async () => {
    const { id, friend } = await startBattle(site, { turnSeconds: 15 });
    const socket = await friend.watch(id);
    expect(socket.snapshot.view.turn.deadline).toBe(socket.snapshot.serverTime + 15_000);
    await site.pass(14_999);
    expect(await outcomeOf(id)).toBeNull();
    await site.pass(1);
    await expect
      .poll(() => socket.heard("event").at(-1)?.outcome)
      .toEqual({ winner: 1, reason: "timeout" });
  });

  test("charges nobody for a database that stalls in mid-heartbeat", async () => {
    const { id, host } = await startBattle(site, { turnSeconds: 10 });
    let health;
    let resignation;
    await site.prisma.$transaction(async (queries) => {
      await queries.site.updateMany({ data: { id: 1 } });
      health = site.services.isHealthy();
      site.time.now += 25_000;
      resignation = site.services.games.command(id, host.user, { type: "resign" });
    });
    await Promise.all([health, resignation]);
    expect(await outcomeOf(id)).toEqual({ winner: 1, reason: "resigned" });
  });

  test("refuses a late shot even before the sweep has noticed", async () => {
    const { id, host } = await startBattle(site, { turnSeconds: 5 });
    await site.pass(4_000);
    site.time.now += 1_000;
    expect(await host.refusal("POST", `/games/${id}/shots`, { cells: ["A1"] })).toBe(
      "409 game_over",
    );
  });

  test("does not charge the time that the server was down", async () => {
    const { id, host, friend } = await startBattle(site, { turnSeconds: 60 });
    await site.pass(20_000);
    await site.restartAndResume(DAY);
    expect(await friend.refusal("POST", `/games/${id}/claim`)).toBe("409 cannot_claim");
    expect((await host.view(id)).turn.deadline).toBe(site.time.now + 40_000);
    await site.pass(40_000);
    expect((await outcomeOf(id)).reason).toBe("timeout");
  });

  test("waits through a quick restart until players can have come back", async () => {
    const { id, host } = await startBattle(site, { turnSeconds: 15 });
    await site.pass(14_000);
    // A second restart within that wait adds nothing to it.
    await site.restart(2_000);
    await site.restartAndResume(2_000);
    expect((await host.view(id)).turn.deadline).toBe(site.time.now + 1_000);
    expect((await host.fire(id, "A1")).outcome).toBeNull();
  });

  test("goes on where it was when a wrong date is put right, with or without a restart", async () => {
    for (const setClock of [
      async (ms) => {
        site.time.now += ms;
      },
      (ms) => site.restartAndResume(ms),
    ]) {
      const { id, host } = await startBattle(site, { turnSeconds: 60 });
      await site.pass(20_000);
      for (const leap of [400 * DAY, -400 * DAY]) {
        await setClock(leap);
        expect((await host.view(id)).turn.deadline).toBe(site.time.now + 40_000);
      }
      await site.pass(40_000);
      expect((await outcomeOf(id)).reason).toBe("timeout");
    }
  });

  test("deletes nothing by a date that has just leapt", async () => {
    await fetch(`${site.origin}/new_game`);
    await site.restartAndResume(400 * DAY);
    expect(await site.prisma.match.count()).toBe(1);
    await site.pass(2 * DAY);
    expect(await site.prisma.match.count()).toBe(0);
  });

  test("gives watchers the new deadline after the machine has slept", async () => {
    const { id, host } = await startBattle(site, { turnSeconds: 60 });
    const socket = await host.watch(id);
    site.time.now += DAY;
    await expect
      .poll(() => socket.heard("view").at(-1)?.view.turn.deadline)
      .toBe(site.time.now + 60_000);
  });

  test("for placing starts only once both players are present, and then aborts", async () => {
    const [host, friend] = [await site.guest(), await site.guest()];
    const { id, inviteCode } = await host.post("/games", { opponent: "invite", turnSeconds: 15 });
    await site.pass(DAY);
    expect((await friend.post(`/invites/${inviteCode}/accept`)).placeBy).toBeNull();
    await friend.watch(id);
    await site.pass(DAY);
    expect((await host.watch(id)).snapshot.view.placeBy).toBe(site.time.now + 120_000);
    await host.place(id);
    await site.pass(120_000);
    expect(await outcomeOf(id)).toEqual({
      winner: null,
      reason: "aborted",
      abort: { cause: "timeout", seats: [1] },
    });
  });
});

describe("a leaver", () => {
  test("can be claimed against after 30 s away, and not while connected", async () => {
    const { id, host, friend } = await startBattle(site, { turnSeconds: 120 });
    const [leaving, staying] = [await host.watch(id), await friend.watch(id)];
    const claim = () => friend.refusal("POST", `/games/${id}/claim`);
    await site.pass(40_000);
    expect(await claim()).toBe("409 cannot_claim");

    leaving.close();
    await expect
      .poll(() => staying.heard("presence").at(-1).players[0])
      .toEqual({ connected: false, online: false, claimAt: site.time.now + 30_000 });
    await site.pass(29_999);
    expect(await claim()).toBe("409 cannot_claim");
    await site.pass(1);
    expect((await friend.post(`/games/${id}/claim`)).outcome).toEqual({
      winner: 1,
      reason: "left",
    });
  });

  test("is not promised to be claimable when the clock will run out first", async () => {
    const { id, host, friend } = await startBattle(site, { turnSeconds: 15 });
    const [leaving, staying] = [await host.watch(id), await friend.watch(id)];
    leaving.close();
    await expect
      .poll(() => staying.heard("presence").at(-1).players[0])
      .toMatchObject({ connected: false, claimAt: null });
  });

  test("loses nothing in an untimed game, until it has stood for 30 days", async () => {
    const { id, friend } = await startBattle(site);
    const invite = await friend.post("/games", { opponent: "invite" });
    await site.pass(7 * DAY - 1);
    expect(await friend.refusal("POST", `/games/${id}/claim`)).toBe("409 no_clock");
    expect(await outcomeOf(invite.id)).toBeNull();
    await site.pass(1);
    expect((await outcomeOf(invite.id)).reason).toBe("aborted");
    await site.pass(23 * DAY - 1);
    expect(await outcomeOf(id)).toBeNull();
    await site.pass(1);
    expect(await outcomeOf(id)).toEqual({ winner: 1, reason: "left" });
  });
});

describe("a rematch", () => {
  test("offered by both at once is one game, with the other side first and the score kept", async () => {
    const game = await startBattle(site, { rules: { rows: 12 }, turnSeconds: 30 });
    const { id, host, friend } = game;
    const { rules } = await hostWins(game);
    await Promise.all(
      [host, friend, host, friend].map((each) => each.post(`/games/${id}/rematch`)),
    );
    const { games } = await host.get("/me/games");
    expect(games).toHaveLength(1);
    expect((await friend.view(id)).rematch.gameId).toBe(games[0].id);
    expect(await friend.view(games[0].id)).toMatchObject({
      rules,
      first: 1,
      turnSeconds: 30,
      series: [1, 0],
    });
  });

  test("can be declined, and is only for the players of a finished game", async () => {
    const { id, host, friend } = await seatTwo(site);
    const path = `/games/${id}/rematch`;
    expect(await host.refusal("POST", path)).toBe("409 game_not_over");
    await host.post(`/games/${id}/resign`);
    expect(await (await site.guest()).refusal("POST", path)).toBe("403 not_your_game");
    expect((await host.post(path)).rematch).toMatchObject({ offeredBy: 0, gameId: null });
    expect((await friend.ok("DELETE", path)).rematch).toMatchObject({
      offeredBy: null,
      declinedBy: 1,
    });
  });

  async function offerRematch(options = {}) {
    const game = await startBattle(site, options);
    await game.host.post(`/games/${game.id}/resign`);
    await game.host.post(`/games/${game.id}/rematch`);
    return game;
  }

  test("lapses when the one who offered it is paired elsewhere", async () => {
    const { id, host, friend } = await offerRematch({ turnSeconds: 60 });
    await host.post("/queue");
    await (await site.guest()).post("/queue");
    await expect.poll(async () => (await friend.view(id)).rematch.offeredBy).toBeNull();
    expect((await friend.post(`/games/${id}/rematch`)).rematch.gameId).toBeNull();
    expect((await host.get("/me/games")).games).toHaveLength(1);
  });

  test("is told to both players on any page, until it is answered", async () => {
    const { id, host, friend } = await offerRematch();
    const [offerer, asked] = [await host.connect(), await friend.connect()];
    for (const socket of [offerer, asked])
      await socket.emitWithAck("watch_challenges", { rematches: true });
    const told = (socket) => socket.heard("notice").map(({ type, gameId }) => `${type} ${gameId}`);
    await expect.poll(() => told(asked)).toEqual([`rematch_offer ${id}`]);

    const { gameId } = (await friend.post(`/games/${id}/rematch`)).rematch;
    await expect.poll(() => told(offerer)).toEqual([`rematch_start ${gameId}`]);
    await host.place(gameId);
    await expect.poll(() => told(offerer).at(-1)).toBe(`rematch_closed ${gameId}`);
    await expect.poll(() => told(asked)).toContain(`rematch_closed ${id}`);
  });

  test("that is unlisted can be followed only by its players and those who watched", async () => {
    const { id, host, friend } = await startBattle(site);
    const witness = await site.client().watch(id);
    await host.post(`/games/${id}/resign`);
    const latecomer = await site.client().watch(id);
    await host.post(`/games/${id}/rematch`);
    const { gameId } = (await friend.post(`/games/${id}/rematch`)).rematch;

    const last = (socket) => socket.heard("event").at(-1);
    await expect.poll(() => last(witness)?.rematchId).toBe(gameId);
    await expect.poll(() => last(latecomer)?.rematchId).toBe("");
    const seen = async () =>
      JSON.stringify([
        await site.client().view(id),
        await site.client().get(`/games/${id}/events`),
        await latecomer.emitWithAck("watch", { gameId: id, after: 0 }),
      ]);
    expect(await seen()).not.toContain(gameId);
    await host.post(`/games/${gameId}/resign`);
    expect(await seen()).toContain(gameId);
  });

  test("cannot be offered to someone who has deleted their account", async () => {
    const { id, host, friend } = await startBattle(site);
    await friend.ok("DELETE", "/me");
    expect(await host.refusal("POST", `/games/${id}/rematch`)).toBe("409 no_rematch");
  });

  test("with the computer keeps the account and the rules, and is playable at once", async () => {
    const player = await site.account("ines");
    const first = await player.post("/games", {
      opponent: { computer: "captain" },
      rules: "streak",
    });
    await player.post(`/games/${first.id}/resign`);
    const { rematch } = await player.post(`/games/${first.id}/rematch`);
    expect(await player.place(rematch.gameId)).toMatchObject({
      phase: "battle",
      rules: first.rules,
      players: [{ name: "ines" }, { name: "Captain" }],
    });
  });
});
