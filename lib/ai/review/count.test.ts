import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ANNOUNCEMENTS,
  allPoints,
  boardWith,
  candidatesFor,
  cellOf,
  PRESETS,
  pointOf,
  pointsOf,
  resolveVolley,
  SPACINGS,
  seededRandom,
  shuffled,
  whyUnplayable,
} from "@/lib/rules";
import {
  forAllRules,
  isLegalFleet,
  randomBoard,
  rulesWith,
  trackingOf,
} from "@/lib/rules/testing/kit";
import { admiral } from "../admiral";
import { chancesAlong } from "./chances";
import { countLayouts } from "./count";
import { sampleLayouts } from "./sample";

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

/** Tries every layout, and keeps those that would have given the same answers. */
function bruteForce(rules, tracking) {
  const counts = { layouts: 0, covering: new Float64Array(rules.rows * rules.columns) };
  const points = tracking.map((shot) => shot.point);
  const misses = new Set(
    tracking.filter((shot) => shot.result === "miss").map((shot) => cellOf(rules, shot.point)),
  );
  const cellsOf = (position) => pointsOf(position).map((point) => cellOf(rules, point));
  const options = rules.fleet.map(({ length }) =>
    candidatesFor(rules, { length: length }).all.filter(
      (candidate) => !cellsOf(candidate).some((cell) => misses.has(cell)),
    ),
  );
  const answers = JSON.stringify(tracking);
  (function place(layout) {
    if (!isLegalFleet({ ...rules, fleet: rules.fleet.slice(0, layout.length) }, layout)) return;
    for (const candidate of options[layout.length] ?? []) place([...layout, candidate]);
    if (layout.length < rules.fleet.length) return;
    if (JSON.stringify(resolveVolley(rules, boardWith(rules, layout), points).shots) !== answers)
      return;
    counts.layouts++;
    for (const cell of layout.flatMap(cellsOf)) counts.covering[cell]++;
  })([]);
  return counts;
}

const ship = fc.record({
  name: fc.constantFrom("Sloop", "Brig"),
  length: fc.integer({ min: 1, max: 4 }),
});
const VARIANTS = SPACINGS.flatMap((spacing) =>
  ANNOUNCEMENTS.map((announce) => ({ spacing, announce })),
);

test.each(VARIANTS)("counting equals brute force with $spacing and $announce", (variant) => {
  const smallRules = fc
    .array(ship, { minLength: 1, maxLength: 4 })
    .map((fleet) => rulesWith(5, [], { fleet, ...variant }))
    .filter((rules) => whyUnplayable(rules) === null);
  const law = (rules, random) => {
    const fewest = [0, 0, 0, 4, 10][rules.fleet.length];
    const points = shuffled(random, allPoints(rules)).slice(0, fewest + Math.floor(random() * 12));
    const { shots: tracking } = resolveVolley(rules, randomBoard(rules, random), points);
    const truth = bruteForce(rules, tracking);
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
