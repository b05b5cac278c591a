import { expect, test } from "vitest";
import { boardFromText, huntOf, PRESETS, pointOf, recordShot, seededRandom } from "@/lib/rules";
import {
  CLASSIC_FLEET,
  forAllRules,
  playableRules,
  playOut,
  randomBoard,
  rulesWith,
  trackingOf,
} from "@/lib/rules/testing/kit";
import { STRATEGIES } from "../levels";
import { sinkFleet } from "../solo";
import { countMoves, judgeMoves } from "./review";

const movesOf = (tracking) => tracking.map((shot) => ({ seat: 0, shots: [recordShot(shot)] }));
const reviewGame = (rules, moves) => judgeMoves({ rules }, countMoves({ rules }, moves));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function performances(level, rules, games) {
  const random = seededRandom(4);
  return Array.from({ length: games }, () => {
    const tracking = sinkFleet(STRATEGIES[level], rules, randomBoard(rules, random), random);
    return reviewGame(rules, movesOf(tracking)).players[0];
  });
}

test("Admiral scores at the top and random fire far below, and luck averages zero for both", {
  tags: "sweep",
}, () => {
  const rules = rulesWith(7, [4, 3, 2]);
  const [best, worst] = ["admiral", "random"].map((level) => performances(level, rules, 150));
  expect(mean(best.map((player) => player.quality))).toBeGreaterThan(0.98);
  expect(mean(worst.map((player) => player.quality))).toBeLessThan(0.4);
  expect(mean(best.map((player) => player.wasted))).toBe(0);
  for (const players of [best, worst])
    expect(Math.abs(mean(players.map(({ luck }) => luck)))).toBeLessThan(0.45);
});

test("classic is exact, and only neglecting a wounded ship is called a mistake", () => {
  const { classic } = PRESETS;
  const tracking = trackingOf(classic, CLASSIC_FLEET, "I1 J2 J1 D3 A10");
  const { moves, moments, players } = reviewGame(classic, movesOf(tracking));
  expect(moves.map((move) => move.exact)).toEqual(Array(5).fill(true));
  expect(moves[0].chances[0]).toBe(0.08);
  expect(players[0]).toMatchObject({ shots: 5, hits: 1, wasted: 1 });
  const kinds = moments.map(({ move, kind }) => `${move} ${kind}`);
  expect(kinds).toEqual(expect.arrayContaining(["3 wasted", "5 mistake"]));
  expect(kinds.filter((kind) => kind.endsWith("mistake"))).toHaveLength(1);
});

test("a fleet too large to count is sampled, and says so", () => {
  const rules = PRESETS["sea-battle"];
  const random = seededRandom(2);
  const tracking = sinkFleet(STRATEGIES.admiral, rules, randomBoard(rules, random), random);
  const { moves } = reviewGame(rules, movesOf(tracking));
  expect([moves[0].exact, moves.at(-1).exact]).toEqual([false, true]);
  expect(moves[0].chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(20, 1);
});

test("in Blind salvo it says what the counts settled, and judges without the results", () => {
  const rules = rulesWith(5, [3], { announce: "counts", shots: 3 });
  const review = (fleet) => {
    const fired = "A1 C2 C4 E1 E3 E5".split(" ").map(pointOf);
    const { moves } = huntOf(rules, boardFromText(rules, fleet), fired);
    return reviewGame(
      rules,
      moves.map((move) => ({ seat: 0, ...move })),
    ).moves[1];
  };
  const second = review("C2-C4");
  expect(second.deduced).toEqual({ hits: ["C2", "C4"], misses: ["A1"], sure: ["C3"] });
  expect(second.shots.map((shot) => shot.fault?.kind)).toContain("counts");
  const [one, other] = ["A1-A3", "B2-D2"].map(review);
  expect([one.chances, one.grades, one.deduced]).toEqual([
    other.chances,
    other.grades,
    other.deduced,
  ]);
});

test("every set of rules gets a review in which a hit was never impossible, nor a miss certain", () => {
  const smallRules = playableRules.filter(
    ({ rows, columns, fleet }) => rows * columns <= 56 && fleet.length <= 3,
  );
  const law = (rules, random) => {
    const moves = playOut(rules, random).flatMap(({ event }) =>
      event.type === "fired" ? event : [],
    );
    const reviewed = reviewGame(rules, moves.slice(0, 16)).moves.filter((move) => !move.weapon);
    for (const { chance, result } of reviewed.flatMap((move) => move.shots))
      expect(chance).not.toBe(result === "miss" ? 1 : 0);
  };
  forAllRules(25, law, smallRules);
});
