import { expect, test, vi } from "vitest";
import { TIME_TO_RECONNECT_MS } from "@/lib/server/platform/play-clock";
import { startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const DAY = 86_400_000;

test("a three-day game runs while both are away, loses nothing to downtime, and ends on its deadline", async () => {
  const [host, friend] = [await site.guest(), await site.guest()];
  const { id, inviteCode } = await host.post("/games", {
    opponent: "invite",
    first: "me",
    turnSeconds: 3 * 86_400,
  });
  await host.place(id);
  await site.pass(DAY);
  expect((await friend.post(`/invites/${inviteCode}/accept`)).placeBy).toBe(
    site.time.now + 3 * DAY,
  );
  await site.pass(2 * DAY);
  await friend.place(id);
  const { deadline } = (await host.fire(id, "A1")).turn;
  expect(deadline).toBe(site.time.now + 3 * DAY);

  await site.pass(DAY);
  expect(await host.refusal("POST", `/games/${id}/claim`)).toBe("409 cannot_claim");
  expect((await host.watch(id)).snapshot.presence.players[1].claimAt).toBeNull();
  expect(await host.post("/queue", { rules: "salvo" })).toMatchObject({
    gameId: null,
    waiting: true,
  });
  await site.restartAndResume(5 * DAY);
  await site.pass(2 * DAY - 1_000);
  expect((await friend.get("/me/notices")).notices).toMatchObject([
    { type: "your_turn", deadline: deadline + 5 * DAY + TIME_TO_RECONNECT_MS, deadlineNear: true },
  ]);

  await site.pass(1_000);
  expect(await site.prisma.seat.findFirst({ where: { gameId: id, seat: 1 } })).toMatchObject({
    result: "lost",
    reason: "timeout",
  });
});

test("games that wait for days are listed by urgency, and hold no timer", async () => {
  const player = await site.guest();
  // The first game from an address starts the timer of its allowance.
  await player
    .post("/games", { opponent: "invite" })
    .then(({ id }) => player.post(`/games/${id}/resign`));
  const timers = vi.spyOn(globalThis, "setTimeout");
  const ids = [];
  for (const [days, first] of [
    [14, "me"],
    [1, "opponent"],
    [2, "me"],
  ]) {
    ids.push(
      (await startBattle(site, { turnSeconds: days * 86_400, first }, [player, await site.guest()]))
        .id,
    );
  }
  expect(timers.mock.calls.filter(([, delay]) => delay > DAY / 2)).toEqual([]);
  timers.mockRestore();
  const { games } = await player.get("/me/games");
  expect(games.map(({ id, deadline }) => [id, (deadline - site.time.now) / DAY])).toEqual([
    [ids[2], 2],
    [ids[0], 14],
    [ids[1], 1],
  ]);
});

test.each([601, 3_600, 86_401, 15 * 86_400])("%i seconds is no turn", async (turnSeconds) => {
  expect(
    await (await site.guest()).refusal("POST", "/games", { opponent: "invite", turnSeconds }),
  ).toBe("400 invalid_request");
});
