import { expect, test } from "vitest";
import { hostWins, startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

test("reviews are refused while a game runs, queue up afterwards, and are kept", async () => {
  const game = await startBattle(site);
  const ask = () => site.client().request("GET", `/games/${game.id}/review`);
  expect((await ask()).body.error.code).toBe("game_not_over");
  await hostWins(game);
  const answers = await Promise.all([ask(), ask(), ask()]);
  expect(answers.map((answer) => answer.status)).toEqual([202, 202, 202]);
  await expect.poll(async () => (await ask()).status, { timeout: 50_000 }).toBe(200);

  await site.restart();
  const { status, body } = await ask();
  expect(status).toBe(200);
  expect(body.moves).toHaveLength(33);
  expect(body.players).toMatchObject([{ hits: 17, wasted: 0 }, { hits: 0 }]);
  expect(body.players[0].luck).toBeGreaterThan(5);
});

test("Admiral studies a player's finished games against it on that board, and no others", async () => {
  const player = await site.guest();
  async function start(computer, rules = "classic") {
    const { id } = await player.post("/games", { opponent: { computer }, rules, first: "me" });
    return player.place(id);
  }
  const finish = ({ id }) => player.post(`/games/${id}/resign`);
  await finish(await start("cadet"));
  await finish(await start("admiral", { rows: 11 }));
  await start("admiral");
  for (const studied of [0, 1, 2]) {
    const view = await start("admiral");
    expect(view.studied).toBe(studied);
    await finish(view);
  }

  const { id } = await start("admiral");
  await player.fire(id, "A1");
  await expect.poll(async () => (await player.view(id)).players[1].shots[0]?.result).toBe("hit");
});
