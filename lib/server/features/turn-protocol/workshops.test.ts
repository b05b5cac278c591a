import { expect, test } from "vitest";
import { allPoints, formatCell, PRESETS } from "@/lib/rules";
import { cellsOf } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

const call = async (path, body) =>
  (await fetch(site.origin + path, { method: "POST", body: JSON.stringify(body) })).json();

/** Misses so many times, and then sinks the fleet, unless it is told to stop or to lose. */
async function playMatch(query, misses, ending = "wins") {
  const { game_id } = await call(`/new_game?${query}`, {});
  const ships = cellsOf((await site.prisma.match.findUnique({ where: { id: game_id } })).fleet);
  const water = allPoints(PRESETS.classic)
    .map(formatCell)
    .filter((cell) => !ships.includes(cell));
  for (const guess of [...water.slice(0, misses), ...(ending === "wins" ? ships : [])]) {
    await call("/turn", { game_id, response: { hit: false }, guess: { guess } });
  }
  if (ending === "loses")
    await call("/turn", {
      game_id,
      response: { hit: true, lost: true },
      guess: { guess: ships[0] },
    });
  await site.pass(1_000);
}

test("teams are ranked by their last matches, and losing or leaving one costs 100 shots", async () => {
  const teacher = await site.guest();
  const { code } = await teacher.post("/workshops", { name: "Year 9" });
  const standings = async () => (await site.client().get(`/workshops/${code}`)).standings;
  await playMatch(`workshop=${code}&name=Red+Team`, 3);
  await playMatch(`workshop=+${code.toUpperCase()}&name=red++team`, 7);
  await playMatch(`workshop=${code}&name=Blue`, 1, "loses");
  await playMatch(`workshop=${code}&name=Quitter`, 2, "stops");
  await playMatch("name=Outsider", 0);
  expect(await standings()).toMatchObject([
    {
      games: 2,
      meanShots: 22,
      standardError: 2,
      provisional: true,
      matches: [{ shots: 24 }, { shots: 20 }],
    },
    { name: "Blue", games: 1, meanShots: 100, standardError: null },
    { name: "Quitter", games: 0, meanShots: null, matches: [{ shots: null }] },
  ]);

  for (let match = 0; match < 20; match++)
    await playMatch(`workshop=${code}&name=Red+Team`, 0, "stops");
  await site.restart();
  await site.pass(120_000);
  expect(
    (await standings()).map(({ games, meanShots, provisional }) => [games, meanShots, provisional]),
  ).toEqual([
    [20, 100, false],
    [1, 100, true],
    [1, 100, true],
  ]);

  await teacher.ok("DELETE", "/me");
  expect((await call(`/new_game?workshop=${code}`, {})).error).toMatchObject({
    code: "unknown_workshop",
    message: expect.stringContaining(code),
  });
});

test("every team in a workshop meets the same level, and is told if it asked for another", async () => {
  const { code } = await (await site.guest()).post("/workshops", { name: "Club" });
  const { game_id: id, warning } = await call(`/new_game?workshop=${code}&level=admiral`, {});
  expect(warning).toContain("every team meets the level random");
  expect((await site.prisma.match.findUnique({ where: { id } })).level).toBe("random");
  expect(await call(`/new_game?workshop=${code}`, {})).not.toHaveProperty("warning");
});

test("a client that has lost need not guess again", async () => {
  const { code } = await (await site.guest()).post("/workshops", { name: "Club" });
  for (const last of [{}, { guess: null }, { guess: {} }, { guess: { guess: "" } }]) {
    const { game_id } = await call(`/new_game?workshop=${code}`, {});
    await call("/turn", { game_id, guess: { guess: "A1" } });
    expect((await call("/turn", { game_id, response: { hit: true }, ...last })).error.field).toBe(
      "guess",
    );
    const reply = await call("/turn", { game_id, response: { hit: true, lost: true }, ...last });
    expect(reply).toMatchObject({
      response: { lost: false },
      guess: { guess: expect.any(String) },
    });
  }
  const { standings } = await site.client().get(`/workshops/${code}`);
  expect(standings).toMatchObject([{ games: 4, meanShots: 100 }]);
});
