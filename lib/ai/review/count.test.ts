import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ANNOUNCEMENTS,
  allPoints,
  cellOf,
  knowledgeOf,
  landOn,
  PRESETS,
  pointOf,
  SPACINGS,
  seededRandom,
  shipAt,
  shuffled,
  untriedPoints,
  whyUnplayable,
} from "@/lib/rules";
import {
  anyShape,
  everyLayout,
  forAllRules,
  randomBoard,
  rulesWith,
  toldByTheBook,
  trackingAfter,
  trackingOf,
} from "@/lib/rules/testing/kit";
import { admiral } from "../admiral";
import { chancesAlong } from "./chances";
import { countLayouts } from "./count";
import { sampleLayouts, walkedCounts } from "./sample";

const small = rulesWith(5, [3, 2]);
const covering = (rules, { covering }, cells) =>
  cells.split(" ").map((cell) => covering[cellOf(rules, pointOf(cell))]);

test.each([
  [small, [956, 604, 524]],
  [rulesWith(6, [4, 3, 2]), [53_624, 15_304, 11_520]],
])("an empty board has the known number of layouts under each spacing", (rules, counts) => {
  expect(SPACINGS.map((spacing) => countLayouts({ ...rules, spacing }, []).layouts)).toEqual(
    counts,
  );
});

test("cells are covered the known number of times", () => {
  expect(covering(small, countLayouts(small, []), "A1 A2 A3 B2 B3 C3")).toEqual([
    120, 173, 204, 216, 242, 268,
  ]);
  const { classic } = PRESETS;
  const counts = countLayouts(classic, []);
  expect(counts.layouts).toBe(30_093_975_536);
  expect(covering(classic, counts, "A1 E5")).toEqual([2_407_483_864, 6_428_054_040]);
});

test("the order of hits and sinkings tells", () => {
  const after = (cells) => countLayouts(small, trackingOf(small, "B4-D4 C2-C3", cells)).layouts;
  expect([after("C2 C4 C3"), after("C2 C3 C4")]).toEqual([6, 3]);
});

/** Tries every layout, and keeps those that would have been told the same. */
function bruteForce(rules, board, turns) {
  const counts = { layouts: 0, covering: new Float64Array(rules.rows * rules.columns) };
  const told = toldByTheBook(rules, board.ships, turns);
  // Only to be quick: no ship lies where a whole turn missed.
  const water = turns.filter((points) => points.every((point) => !shipAt(board, point))).flat();
  for (const layout of everyLayout({
    ...rules,
    land: landOn([...water, ...(rules.land ?? []).map(pointOf)]),
  })) {
    if (toldByTheBook(rules, layout, turns) !== told) continue;
    counts.layouts++;
    for (const { cells } of layout) for (const cell of cells.list) counts.covering[cell]++;
  }
  return counts;
}

const ship = fc
  .tuple(
    fc.constantFrom("Sloop", "Brig"),
    fc.oneof(
      { weight: 3, arbitrary: fc.record({ length: fc.integer({ min: 1, max: 4 }) }) },
      anyShape,
    ),
  )
  .map(([name, form]) => ({ name, ...form }));
const VARIANTS = SPACINGS.flatMap((spacing) =>
  ANNOUNCEMENTS.map((announce) => ({ spacing, announce })),
);

test.each(VARIANTS)("counting equals brute force with $spacing and $announce", (variant) => {
  const smallRules = fc
    .record({
      fleet: fc.array(ship, { minLength: 1, maxLength: variant.announce === "counts" ? 3 : 4 }),
      land: fc.constantFrom(undefined, ["B2", "D4"]),
      shots: fc.integer({ min: 2, max: 4 }),
    })
    .map((drawn) => rulesWith(5, [], { ...drawn, ...variant }))
    .filter((rules) => whyUnplayable(rules) === null);
  const law = (rules, random) => {
    const fewest = [0, 0, 0, 4, 10][rules.fleet.length];
    const points = shuffled(random, untriedPoints(rules, [])).slice(
      0,
      fewest + Math.floor(random() * 12),
    );
    const turns = inTurnsOf(rules.announce === "counts" ? rules.shots : 1, points);
    const board = randomBoard(rules, random);
    const tracking = trackingAfter(rules, board, turns);
    const truth = bruteForce(rules, board, turns);
    expect(countLayouts(rules, tracking)).toEqual(truth);

    const tried = points.map((point) => cellOf(rules, point));
    const possible = [...truth.covering.keys()].filter(
      (cell) => truth.covering[cell] > 0 && !tried.includes(cell),
    );
    const [aim] = admiral({ rules, tracking, shots: 1 }, random);
    if (possible.length > 0) expect(possible).toContain(cellOf(rules, aim));
  };
  forAllRules(25, law, smallRules);
});

function inTurnsOf(size, points) {
  return Array.from({ length: Math.ceil(points.length / size) }, (_, turn) =>
    points.slice(turn * size, (turn + 1) * size),
  );
}

test("among counted salvoes an estimate is near the truth, and its certainties are true", () => {
  const rules = rulesWith(6, [4, 3, 2], { announce: "counts", shots: 4 });
  const random = seededRandom(5);
  let certainties = 0;
  for (let game = 0; game < 12; game++) {
    const turns = inTurnsOf(4, shuffled(random, allPoints(rules)).slice(0, 12 + game));
    const tracking = trackingAfter(rules, randomBoard(rules, random), turns);
    const exact = countLayouts(rules, tracking);
    const walked = walkedCounts(knowledgeOf(rules, tracking), 1_500_000, random);
    // So many turns leave each too small a budget for an exact count, or for many samples.
    const { byCell } = chancesAlong(rules, 1_000_000, random)(tracking);
    for (const [cell, layouts] of exact.covering.entries()) {
      expect(
        Math.abs(walked.covering[cell] / walked.layouts - layouts / exact.layouts),
      ).toBeLessThan(0.08);
      const certainty = (chance) => (Number.isInteger(chance) ? chance : null);
      expect(certainty(byCell[cell])).toBe(certainty(layouts / exact.layouts));
      certainties += Number(Number.isInteger(byCell[cell]));
    }
  }
  expect(certainties).toBeGreaterThan(100);
});

test("subtracting a miss, and sampling, agree with counting afresh", () => {
  const rules = rulesWith(6, [4, 3, 3, 2]);
  const tracking = trackingOf(rules, "A1-A4 C1-C3 E1-E3 F5-F6", "B2 D4 B5 C2");
  const chancesAfter = chancesAlong(rules, 10, seededRandom(1));
  for (let shots = 0; shots <= tracking.length; shots++) {
    const known = tracking.slice(0, shots);
    const exact = countLayouts(rules, known);
    const chances = exact.covering.map((count) => count / exact.layouts);
    expect(chancesAfter(known)).toEqual({ byCell: chances, exact: true });
    const sampled = sampleLayouts(rules, known, 2_000_000, seededRandom(shots));
    const errors = sampled.covering.map((count, cell) =>
      Math.abs(count / sampled.layouts - chances[cell]),
    );
    expect(Math.max(...errors)).toBeLessThan(0.025);
  }
});
