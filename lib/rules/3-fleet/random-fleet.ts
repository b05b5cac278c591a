import { CellSet, cellOf } from "../1-sea/cell-set";
import { symmetriesOf } from "../1-sea/symmetry";
import type { Rules } from "../2-setup/rules";
import { pick, type Random, randomBelow, shuffled } from "../random";
import { accepted } from "../refusal";
import { type Candidate, candidatesFor, clash } from "./candidates";
import { packFleet } from "./packing";
import type { ShipPosition } from "./ship";

const FAIR_ATTEMPTS = 2_000;
const STIRS = 120;
const MOST_SHIPS_LIFTED = 4;

/** The chance, from 0 to 1, that a candidate is kept once drawn. It leans a layout some way. */
export type PlacementWeight = (candidate: Candidate) => number;

/**
 * A legal layout in fleet order, for any playable rules, after a bounded amount of work. A fleet
 * too dense to be drawn by luck takes no notice of `weight`.
 */
export function randomFleet(
  rules: Rules,
  random: Random,
  weight?: PlacementWeight,
): ShipPosition[] {
  const candidates = rules.fleet.map((kind) => candidatesFor(rules, kind).all);
  const layout = drawFairly(candidates, random, weight) ?? stirPacking(rules, candidates, random);
  return layout.map((chosen) => faceEitherWay(chosen, random));
}

type CandidatesByShip = readonly (readonly Candidate[])[];

/** Starts again on any clash. Retrying only the clashing ship would favour some layouts. */
function drawFairly(
  candidates: CandidatesByShip,
  random: Random,
  weight?: PlacementWeight,
): Candidate[] | null {
  for (let attempt = 0; attempt < FAIR_ATTEMPTS; attempt++) {
    const layout: Candidate[] = [];
    for (const options of candidates) {
      const chosen = drawWeighted(options, random, weight);
      if (!isClear(chosen, layout)) break;
      layout.push(chosen);
    }
    if (layout.length === candidates.length) return layout;
  }
  return null;
}

function drawWeighted(
  options: readonly Candidate[],
  random: Random,
  weight?: PlacementWeight,
): Candidate {
  for (let attempt = 1; ; attempt++) {
    const drawn = pick(random, options);
    if (!weight || attempt === FAIR_ATTEMPTS || random() < weight(drawn)) return drawn;
  }
}

/** A dense fleet almost never lands by luck, so start from a known layout and keep changing it. */
function stirPacking(rules: Rules, candidates: CandidatesByShip, random: Random): Candidate[] {
  let layout = accepted(packFleet(rules));
  for (let stir = 0; stir < STIRS; stir++) {
    layout = moveSomeShips(candidates, layout, random) ?? layout;
  }
  return mirrorAtRandom(rules, layout, random);
}

function moveSomeShips(
  candidates: CandidatesByShip,
  layout: readonly Candidate[],
  random: Random,
): Candidate[] | null {
  const count = 1 + randomBelow(random, MOST_SHIPS_LIFTED);
  const lifted = shuffled(random, [...candidates.entries()]).slice(0, count);
  const settled = layout.filter((_, index) => lifted.every(([ship]) => ship !== index));
  const moved = [...layout];
  for (const [ship, options] of lifted) {
    const open = options.filter((option) => isClear(option, settled));
    if (open.length === 0) return null;
    const chosen = pick(random, open);
    moved[ship] = chosen;
    settled.push(chosen);
  }
  return moved;
}

/** A layout whose mirror image is not at sea stays as it is. */
function mirrorAtRandom(rules: Rules, layout: Candidate[], random: Random): Candidate[] {
  const move = pick(random, symmetriesOf(rules));
  const mirrored = layout.map((ship) => {
    const cells = new CellSet(ship.points.map((point) => cellOf(rules, move(point))));
    return candidatesFor(rules, ship).all.find((each) => each.cells.isSubsetOf(cells));
  });
  return mirrored.every((ship) => ship !== undefined) ? mirrored : layout;
}

function isClear(candidate: Candidate, others: readonly Candidate[]): boolean {
  return others.every((other) => !clash(candidate, other));
}

function faceEitherWay({ points, direction, shape }: Candidate, random: Random): ShipPosition {
  if (shape || random() < 0.5) return { points, direction };
  return { points: points.toReversed(), direction: direction === "right" ? "left" : "up" };
}
