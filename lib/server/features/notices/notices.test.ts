import { expect, test, vi } from "vitest";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

test("a notice whose reading failed is told at the next check", async () => {
  const [bot, person] = [await site.guest({ bot: true }), await site.guest()];
  const stream = await bot.stream("/me/stream");
  await site.pass(0);
  const query = site.prisma.$queryRaw;
  const failing = vi.spyOn(site.prisma, "$queryRaw").mockImplementation(function (sql, ...values) {
    if (sql[0].includes("WITH own AS")) return Promise.reject(new Error("No database."));
    return query.call(this, sql, ...values);
  });
  await person.post("/games", { opponent: { user: bot.user.handle } });
  await expect.poll(() => site.errors.length).toBeGreaterThan(0);
  failing.mockRestore();

  await site.pass(0);
  await expect.poll(() => stream.lines).toMatchObject([{ type: "challenge" }]);
  site.errors.length = 0;
});

test("each notice comes at once, and goes when it no longer applies", async () => {
  const [ada, ben] = [await site.guest(), await site.publicGuest()];
  await ada.post("/games", { opponent: { computer: "cadet" } });
  const sockets = [await ada.connect(), await ben.connect()];
  for (const socket of sockets) await socket.emitWithAck("watch_notices", {});
  const { id, inviteCode } = await ada.post("/games", {
    opponent: { user: ben.user.handle },
    first: "me",
  });
  const seen = (player) => player.ok("DELETE", `/me/notices/${id}`);

  for (const [step, ...expected] of [
    [() => {}, "", "challenge"],
    [() => ben.post(`/invites/${inviteCode}/accept`), "joined", "your_turn"],
    [() => seen(ada), "your_turn", "your_turn"],
    [() => ben.place(id), "your_turn", ""],
    [() => ada.place(id), "your_turn", ""],
    [() => ada.fire(id, "A1"), "", "your_turn"],
    [() => ben.post(`/games/${id}/resign`), "game_over", "game_over"],
    [() => seen(ben), "game_over", ""],
    [() => ada.post(`/games/${id}/rematch`), "", "rematch"],
    [() => ben.ok("DELETE", `/games/${id}/rematch`), "game_over", ""],
    [() => site.pass(15 * 86_400_000), "", ""],
  ]) {
    await step();
    const types = ({ notices } = { notices: [{ type: "unheard" }] }) =>
      notices.map(({ type }) => type).join();
    expect([types(await ada.get("/me/notices")), types(await ben.get("/me/notices"))]).toEqual(
      expected,
    );
    await expect
      .poll(() => sockets.map((socket) => types(socket.heard("notices").at(-1))))
      .toEqual(expected);
  }
  expect(await (await site.guest()).refusal("DELETE", `/me/notices/${id}`)).toBe(
    "404 unknown_game",
  );
});
