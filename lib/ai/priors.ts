import {
  type Candidate,
  candidatesFor,
  NOWHERE,
  type PlacementWeight,
  type Point,
  pointsOf,
  type Random,
  type Rules,
  randomFleet,
  type ShipPosition,
  type Size,
} from "@/lib/rules";

/** The weight of a place for a ship. Only the ratios among places of one form matter. */
export type Prior = (candidate: Candidate) => number;

/**
 * A weight for each cell: by its ring, from the border inwards, and then by its steps from that
 * ring's nearest corner. The last of each holds for all beyond, so a taste suits any board.
 */
type Taste = readonly (readonly number[])[];

/** A model of people, fitted to how often each cell held a ship in C. Liam Brown's 56,837 games. */
const PEOPLE: Taste = [
  [10.4, 1.88, 1.7, 1.35, 1.5],
  [1.76, 1.2, 1.24, 1],
  [1, 0.8, 0.76],
  [0.78, 0.67],
  [0.76],
];
/** Admiral hides by this. It leans just so far that neither a uniform nor an edge hunter gains. */
const HIDING: Taste = [[1.21], [1], [0.85], [0.8], [0.76]];

export const PRIOR_NAMES = ["uniform", "people"] as const;
export type PriorName = (typeof PRIOR_NAMES)[number];

export const LAYOUT_KINDS = ["uniform", "people", "edge", "admiral"] as const;
export type LayoutKind = (typeof LAYOUT_KINDS)[number];

/** Admiral leans only part of the way to the edge, since not everyone hides there. */
const PEOPLE_LEAN = 0.7;

export function ringOf({ rows, columns }: Size, { row, column }: Point): number {
  return Math.min(row, column, rows - 1 - row, columns - 1 - column);
}

export function namedPrior(name: PriorName, rules: Rules): Prior {
  const lean = name === "people" ? PEOPLE_LEAN : 0;
  return priorFrom(rules, (candidate) => weightIn(PEOPLE, rules, candidate) ** lean);
}

export function priorFrom(rules: Rules, weigh: (candidate: Candidate) => number): Prior {
  const byForm = new Map([[NOWHERE.form, Float64Array.of(1)]]);
  return (candidate) => {
    let weights = byForm.get(candidate.form);
    if (!weights) {
      weights = Float64Array.from(candidatesFor(rules, candidate).all, weigh);
      byForm.set(candidate.form, weights);
    }
    return weights[candidate.index] as number;
  };
}

export const UNIFORM: Prior = () => 1;

/** "edge" has every ship touch an edge, and "admiral" is how Admiral hides. */
export function drawLayout(kind: LayoutKind, rules: Rules, random: Random): ShipPosition[] {
  const byTaste =
    (taste: Taste): PlacementWeight =>
    (candidate) =>
      weightIn(taste, rules, candidate) / Math.max(...taste.flat());
  const weights: Record<LayoutKind, PlacementWeight | undefined> = {
    uniform: undefined,
    people: byTaste(PEOPLE),
    admiral: byTaste(HIDING),
    edge: (candidate) => Number(pointsOf(candidate).some((point) => ringOf(rules, point) === 0)),
  };
  return randomFleet(rules, random, weights[kind]);
}

/** The geometric mean of its cells' weights. */
function weightIn(taste: Taste, size: Size, candidate: Candidate): number {
  const product = pointsOf(candidate).reduce(
    (total, point) => total * weightAt(taste, size, point),
    1,
  );
  // A corner's weight makes up for the few ways to lie across it. A ship of one cell needs less.
  return product ** (1 / Math.max(2, candidate.length));
}

function weightAt(taste: Taste, size: Size, point: Point): number {
  const steps = Math.abs(
    Math.min(point.row, size.rows - 1 - point.row) -
      Math.min(point.column, size.columns - 1 - point.column),
  );
  const ring = taste[Math.min(ringOf(size, point), taste.length - 1)] ?? [];
  return ring[Math.min(steps, ring.length - 1)] ?? 1;
}
