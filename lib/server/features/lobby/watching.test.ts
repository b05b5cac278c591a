import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seatTwo, startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

test("only listed battles are shown, newest first, in pages, with no fleet", async () => {
  const players = [await site.guest(), await site.guest()];
  await startBattle(site, {}, players);
  const ids = [];
  for (let made = 0; made < 13; made++) {
    site.time.now += 10;
    ids.unshift((await startBattle(site, { listed: true })).id);
  }
  const pages = [await players[0].get("/games"), await players[0].get("/games?page=2")];
  expect(pages.map((page) => page.hasMore)).toEqual([true, false]);
  const views = pages.flatMap((page) => page.items);
  expect(views.map((view) => view.id)).toEqual(ids);
  expect(views.flatMap((view) => view.players).filter((player) => player.fleet)).toEqual([]);
});

test("a player fills one tile at most, and only while their game is moving", async () => {
  const shown = async () => (await site.client().get("/games")).items.map((view) => view.id);
  await site.pass(120_000);
  const players = [await site.guest(), await site.guest()];
  const older = await startBattle(site, { listed: true }, players);
  await site.pass(1_000);
  const newer = await startBattle(site, { listed: true }, players);
  expect(await shown()).toEqual([newer.id]);

  await site.pass(120_000);
  expect(await shown()).toEqual([]);
  await older.host.fire(older.id, "A1");
  await site.pass(1_000);
  expect(await shown()).toEqual([older.id]);
});

test("players see how many watch, and a small board in a list does not count", async () => {
  const { id, host } = await startBattle(site);
  const player = await host.watch(id);
  const preview = await host.connect();
  const { view } = await preview.emitWithAck("watch", { gameId: id, preview: true });
  expect(view.players[0].fleet).toBeNull();
  const fan = await site.guest();
  await Promise.all([fan.watch(id), fan.watch(id), site.client().watch(id)]);
  await site.pass(0);
  await expect.poll(() => player.heard("presence").at(-1).spectators).toBe(2);
});

test("a finished game downloads exactly as the manual shows", async () => {
  const manual = readFileSync("docs/game-file.md", "utf8");
  const example = JSON.parse(/```json\n([^`]+)```/.exec(manual)[1]);
  const { id, host, friend } = await seatTwo(site, { rules: example.rules });
  await host.post(`/games/${id}/fleet`, { ships: example.players[0].fleet });
  await friend.post(`/games/${id}/fleet`, { ships: example.players[1].fleet });
  expect(await host.refusal("GET", `/games/${id}/export`)).toBe("409 game_not_over");
  await host.fire(id, "B2");
  const players = [host, friend].map(({ user }, seat) => ({
    ...example.players[seat],
    name: user.name,
    kind: "guest",
  }));
  expect(await site.client().get(`/games/${id}/export`)).toEqual({ ...example, id, players });
});
