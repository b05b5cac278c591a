import { expect, test } from "vitest";
import { refused } from "@/lib/server/platform/refused";
import { startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

test("a hook hears of a game inside its transactions, and its failure undoes the event", async () => {
  const players = [await site.guest(), await site.guest()];
  const calls = [];
  let fails = true;
  site.services.gameHooks.add({
    appliesTo: ({ occupants }) => occupants[0]?.id === players[0].user.id,
    created: async (_, { origin }) => calls.push(`created by ${origin}`),
    async ended(queries, { id, outcome: { winner } }) {
      const { phase } = await queries.game.findUnique({ where: { id } });
      if (fails) throw refused("unavailable", { why: "failed" });
      calls.push(`${phase}, won by ${winner}`);
    },
  });
  const { id, host, friend } = await startBattle(site, {}, players);
  const told = [];
  site.services.gameEvents.on("committed", ({ game }) => told.push(game.phase));

  expect(await host.refusal("POST", `/games/${id}/resign`)).toBe("503 unavailable");
  expect([(await host.view(id)).phase, told]).toEqual(["battle", []]);
  fails = false;
  await host.post(`/games/${id}/resign`);
  expect(told).toEqual(["over"]);

  for (const player of [host, friend]) await player.post(`/games/${id}/rematch`);
  expect(calls).toEqual(["created by invite", "over, won by 1", "created by rematch"]);
});

test("only its creator is shown a game's invite code, and nobody a player's id", async () => {
  const host = await site.guest();
  const { id, inviteCode } = await host.post("/games", { opponent: "invite" });
  expect((await host.view(id)).inviteCode).toBe(inviteCode);
  for (const viewer of [await site.guest(), site.client()]) {
    expect(JSON.stringify(await viewer.view(id))).not.toMatch(
      new RegExp(`${inviteCode}|${host.user.id}`),
    );
  }
});
