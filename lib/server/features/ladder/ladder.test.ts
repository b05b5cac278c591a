import { expect, test } from "vitest";
import { allPoints, formatCell, PRESETS } from "@/lib/rules";
import { sharedSite } from "@/lib/server/testing/test-site";
import { ranksOf } from "./ladder";

const site = sharedSite();
const newBot = (name) => site.guest({ name, bot: true });
const CELLS = allPoints(PRESETS.skirmish).map(formatCell);
const standingOf = async (bot, reader = bot) =>
  (await reader.get("/ladder?rules=skirmish")).standings.find(
    ({ handle }) => handle === bot.user.handle,
  );
const roundAfter = ({ round, hunts }) => ({
  round: round + 1,
  moves: hunts.map((hunt) => (hunt?.shotsDue ? { cells: [CELLS[round]] } : null)),
});

test("hunts count as the worst until they are finished, and go on after a restart", async () => {
  const bot = await newBot("Reader");
  let trial = await bot.post("/trials", { rules: "skirmish", hunts: 20, commandId: "a" });
  expect(await bot.post("/trials", { rules: "skirmish", hunts: 20, commandId: "a" })).toEqual(
    trial,
  );
  expect(await standingOf(bot)).toMatchObject({
    fleets: 20,
    mean: 49,
    standardError: 0,
    rank: null,
  });
  const path = `/trials/${trial.id}/rounds`;
  const turns = [];
  while (trial.hunts.some((hunt) => hunt?.shotsDue)) {
    const request = roundAfter(trial);
    trial = await bot.post(path, request);
    turns.push(...trial.hunts.flatMap((hunt) => (hunt?.shotsDue === 0 ? trial.round : [])));
    if (trial.round !== 30) continue;
    await site.restart();
    expect(await bot.post(path, request)).toEqual(trial);
  }
  expect((await standingOf(bot)).mean).toBeCloseTo(turns.reduce((sum, each) => sum + each) / 20);
  expect(await bot.refusal("POST", path, roundAfter(trial))).toBe("409 game_over");
});

test("a bad round is refused whole, and only a trial's bot can play it, for an hour", async () => {
  const [bot, other] = [await newBot("Clumsy"), await newBot("Other")];
  expect(await (await site.guest()).refusal("POST", "/trials", {})).toBe("403 bots_only");
  expect(await bot.refusal("POST", "/trials", { hunts: 101 })).toBe("400 invalid_request");
  const trial = await bot.post("/trials", { rules: "skirmish", hunts: 2 });
  const [path, good] = [`/trials/${trial.id}/rounds`, roundAfter(trial)];
  const { body } = await bot.request("POST", path, {
    round: 1,
    moves: [{ cells: ["G7"] }, { cells: ["J9"] }],
  });
  expect(body.error).toMatchObject({ code: "cell_off_board", field: "moves[1]" });
  expect(await bot.refusal("POST", path, { round: 1, moves: [null, null] })).toBe(
    "422 wrong_shot_count",
  );
  expect(await bot.refusal("POST", path, { round: 1, moves: [] })).toBe("422 wrong_move_count");
  expect(await bot.refusal("POST", path, { ...good, round: 2 })).toBe("409 wrong_round");
  const next = await bot.post(path, good);
  expect(next.hunts.map(({ shots }) => shots.map(({ cell }) => cell))).toEqual([["A1"], ["A1"]]);
  expect(await other.refusal("POST", path, good)).toBe("404 unknown_trial");
  await site.pass(61 * 60_000);
  expect(await bot.refusal("POST", path, roundAfter(next))).toBe("404 unknown_trial");
  expect(await site.prisma.trialRound.count()).toBe(0);
  expect(await standingOf(bot)).toMatchObject({ fleets: 2, mean: 49 });
});

test("only the last 1,000 fleets are counted and kept, and they go with their bot", async () => {
  const bot = await newBot("Busy");
  for (let trial = 0; trial < 13; trial++)
    await bot.post("/trials", { rules: "skirmish", hunts: 90 });
  expect(await standingOf(bot)).toMatchObject({ fleets: 1000, rank: 1 });
  const { trials } = await bot.get("/me/export");
  expect(trials).toHaveLength(12);
  expect(Object.keys(trials[0])).toEqual(["mode", "number", "turns"]);
  await bot.post("/me/privacy", { reach: "people" });
  expect(await standingOf(bot, site.client())).toBeUndefined();
  await bot.ok("DELETE", "/me");
  const where = { userId: bot.user.id };
  expect([
    await site.prisma.trial.count({ where }),
    await site.prisma.ladderEntry.count({ where }),
  ]).toEqual([0, 0]);
});

test("no two bots whose intervals overlap are ranked apart", () => {
  const ranks = (...bots) =>
    ranksOf(bots.map(([mean, standardError]) => ({ mean, standardError })));
  expect(ranks([44, 0.3], [45, 0.3], [46, 0.3], [50, 0.3], [60, 0.3])).toEqual([1, 1, 1, 4, 5]);
  expect(ranks([44, 0.1], [46, 0.1], [47, 2])).toEqual([1, 1, 1]);
});
