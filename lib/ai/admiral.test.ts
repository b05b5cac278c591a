import { expect, test } from "vitest";
import {
  boardWith,
  candidatesFor,
  cellOf,
  formatCell,
  isWithin,
  kindsAfloat,
  PRESETS,
  pick,
  pointsOf,
  randomFleet,
  samePoint,
  seededRandom,
  shuffled,
  untriedPoints,
} from "@/lib/rules";
import { forAllRules, randomBoard } from "@/lib/rules/testing/kit";
import { admiral } from "./admiral";
import { learnPrior } from "./habits";
import { PLAYERS } from "./levels";
import { drawLayout, namedPrior, ringOf } from "./priors";
import { countLayouts } from "./review/count";
import { huntDown, sinkFleet } from "./solo";

const { classic } = PRESETS;
const uniform = namedPrior("uniform", classic);

function meanShots(games, draw, learns) {
  const [layoutRandom, random] = [seededRandom(11), seededRandom(12)];
  const seen = Array.from({ length: 10 }, () => draw(layoutRandom));
  let shots = 0;
  for (let game = 0; game < games; game++) {
    const prior = learns ? learnPrior(classic, uniform, seen) : uniform;
    seen.push(draw(layoutRandom));
    const strategy = (situation) => admiral({ ...situation, prior }, random);
    shots += sinkFleet(strategy, classic, boardWith(classic, seen.at(-1)), random).length;
  }
  return shots / games;
}

test("it sinks a uniform fleet in about 44 shots", () => {
  expect(meanShots(300, (random) => drawLayout("uniform", classic, random))).toBeLessThan(45.5);
});

test.each([
  ["islands", PRESETS.islands, 200, 40.5],
  ["shapes", PRESETS.shapes, 100, 48],
  ["nothing told", { ...classic, announce: "nothing" }, 50, 50],
  ["blind salvo", PRESETS["blind-salvo"], 30, 13.7],
])("with %s it is about as strong as the docs say", (_, rules, games, most) => {
  const random = seededRandom(8);
  let turns = 0;
  for (let game = 0; game < games; game++)
    turns += huntDown(PLAYERS.admiral, rules, randomBoard(rules, random), random).turns;
  expect(turns / games).toBeLessThan(most);
});

test("it learns a taste for the edge, and a fleet that never moves", () => {
  expect(meanShots(60, (random) => drawLayout("edge", classic, random), true)).toBeLessThan(40);
  expect(meanShots(3, () => drawLayout("uniform", classic, seededRandom(1)), true)).toBeLessThan(
    22,
  );
});

test("its openings vary", () => {
  const random = seededRandom(3);
  const board = boardWith(classic, drawLayout("edge", classic, random));
  const opening = () =>
    sinkFleet(admiral, classic, board, random)
      .slice(0, 4)
      .map((shot) => formatCell(shot.point));
  expect(new Set(Array.from({ length: 30 }, () => opening().join())).size).toBeGreaterThan(7);
});

test.each([
  ["people", [0.398, 0.277, 0.181, 0.107, 0.037]],
  ["admiral", [0.336, 0.281, 0.21, 0.129, 0.044]],
])("%s layouts fill the rings in the intended shares", (kind, shares) => {
  const random = seededRandom(5);
  const points = Array.from({ length: 1_500 }, () => drawLayout(kind, classic, random))
    .flat()
    .flatMap(pointsOf);
  for (const [ring, share] of shares.entries()) {
    const inRing = points.filter((point) => ringOf(classic, point) === ring);
    expect(Math.abs(inRing.length / points.length - share)).toBeLessThan(0.015);
  }
});

test("people's layouts fill a corner about as often as people do", () => {
  const random = seededRandom(6);
  const corners = Array.from({ length: 1_500 }, () => drawLayout("people", classic, random))
    .flat()
    .flatMap(pointsOf)
    .filter((point) => ["A1", "A10", "J1", "J10"].includes(formatCell(point)));
  expect(Math.abs(corners.length / (4 * 1_500) - 0.178)).toBeLessThan(0.015);
});

test("on a crowded board it fires only where a whole fleet has a ship", () => {
  const rules = { ...classic, rows: 7, columns: 7, spacing: "apart" };
  const random = seededRandom(1);
  for (let game = 0; game < 40; game++) {
    const hunt = sinkFleet(admiral, rules, boardWith(rules, randomFleet(rules, random)), random);
    for (const [turn, { point, result }] of hunt.entries()) {
      const counts = result === "miss" && countLayouts(rules, hunt.slice(0, turn), 2_000_000);
      if (counts) expect(counts.covering[cellOf(rules, point)]).toBeGreaterThan(0);
    }
  }
});

test("it gives a legal volley whatever it has been told", () => {
  forAllRules(200, (rules, random) => {
    const points = shuffled(random, untriedPoints(rules, []));
    const tried = points.splice(0, Math.floor(random() * points.length));
    const tracking = tried.map((point) => {
      const result = pick(random, ["miss", "miss", "hit", "hit", "sunk"]);
      return {
        point,
        result,
        ship: result === "sunk" ? pick(random, rules.fleet).name : undefined,
      };
    });
    const shots = Math.min(3, points.length);
    const volley = admiral({ rules, tracking, shots }, random).map(formatCell);
    expect(new Set(volley).size).toBe(shots);
    expect(points.map(formatCell)).toEqual(expect.arrayContaining(volley));
  });
});

test("it never fires where no ship afloat could lie", () => {
  forAllRules(40, (anyRules, random) => {
    const rules = { ...anyRules, shots: 1 };
    const hunt = sinkFleet(admiral, rules, boardWith(rules, randomFleet(rules, random)), random);
    for (const [turn, { point }] of hunt.entries()) {
      const before = hunt.slice(0, turn);
      const isOpen = (cell) =>
        isWithin(rules, cell) &&
        !before.some((shot) => shot.result !== "hit" && samePoint(shot.point, cell));
      const throughPoint = kindsAfloat(rules, before).flatMap(
        (kind) => candidatesFor(rules, kind).through[cellOf(rules, point)],
      );
      expect(throughPoint.some((position) => pointsOf(position).every(isOpen))).toBe(true);
    }
  });
});
