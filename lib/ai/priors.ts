import {
  type Berth,
  type Hull,
  type PlacementWeight,
  type Point,
  pointsOf,
  type Random,
  type Rules,
  randomFleet,
  type Size,
} from "@/lib/rules";
import { slotsFor } from "./grid";

/** For a length of ship, the weight of each of its slots. Only their ratios matter. */
export type Prior = (length: number) => Float64Array;

// A weight for each ring of cells, from the border inwards. A ship's is their geometric mean.

/** These reproduce where people hid their ships in C. Liam Brown's 56,837 games. */
const PEOPLE_RINGS = [1.6, 1, 0.67, 0.58, 0.62];
/** Admiral hides by these. They lean just so far that neither a uniform nor an edge hunter gains. */
const HIDING_RINGS = [1.21, 1, 0.85, 0.8, 0.76];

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
  return priorFrom(rules, (berth) => weightIn(PEOPLE_RINGS, rules, berth) ** lean);
}

export function priorFrom(rules: Rules, weigh: (berth: Berth, index: number) => number): Prior {
  const byLength: (Float64Array | undefined)[] = [];
  return (length) => {
    byLength[length] ??= Float64Array.from(slotsFor(rules, length).all, (slot) =>
      weigh(slot.berth, slot.index),
    );
    return byLength[length];
  };
}

/** "edge" has every ship touch an edge, and "admiral" is how Admiral hides. */
export function drawLayout(kind: LayoutKind, rules: Rules, random: Random): Hull[] {
  const byRings =
    (rings: readonly number[]): PlacementWeight =>
    (berth) =>
      weightIn(rings, rules, berth) / Math.max(...rings);
  const likings: Record<LayoutKind, PlacementWeight | undefined> = {
    uniform: undefined,
    people: byRings(PEOPLE_RINGS),
    admiral: byRings(HIDING_RINGS),
    edge: (berth) => Number(pointsOf(berth).some((point) => ringOf(rules, point) === 0)),
  };
  return randomFleet(rules, random, likings[kind]);
}

function weightIn(rings: readonly number[], size: Size, berth: Berth): number {
  const weights = pointsOf(berth).map(
    (point) => rings[Math.min(ringOf(size, point), rings.length - 1)] ?? 1,
  );
  return weights.reduce((product, weight) => product * weight) ** (1 / berth.length);
}
