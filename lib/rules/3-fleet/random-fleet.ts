import type { Rules } from "../2-setup/rules";
import { pick, type Random, randomBelow, shuffled } from "../random";
import { accepted } from "../refusal";
import { type Berth, berth, berthsFor } from "./berth";
import { packFleet } from "./packing";
import { bowOf, type Hull } from "./ship";
import { tooClose } from "./spacing";

const FAIR_ATTEMPTS = 2_000;
const STIRS = 120;
const MOST_SHIPS_LIFTED = 4;

/** The chance, from 0 to 1, that a berth is kept once drawn. It leans a layout some way. */
export type PlacementWeight = (berth: Berth) => number;

/**
 * A legal layout in fleet order, for any playable rules, after a bounded amount of work. A fleet
 * too dense to be drawn by luck takes no notice of `weight`.
 */
export function randomFleet(rules: Rules, random: Random, weight?: PlacementWeight): Hull[] {
  const berths = berthsByShip(rules);
  const layout = drawFairly(rules, berths, random, weight) ?? stirPacking(rules, berths, random);
  return layout.map((chosen) => faceEitherWay(chosen, random));
}

type BerthsByShip = readonly (readonly Berth[])[];

function berthsByShip(rules: Rules): BerthsByShip {
  const lengths = new Set(rules.fleet.map((kind) => kind.length));
  const byLength = new Map([...lengths].map((length) => [length, berthsFor(rules, length)]));
  return rules.fleet.map((kind) => byLength.get(kind.length) ?? []);
}

/** Starts again on any clash. Retrying only the clashing ship would favour some layouts. */
function drawFairly(
  rules: Rules,
  berths: BerthsByShip,
  random: Random,
  weight?: PlacementWeight,
): Berth[] | null {
  for (let attempt = 0; attempt < FAIR_ATTEMPTS; attempt++) {
    const layout: Berth[] = [];
    for (const options of berths) {
      const chosen = drawWeighted(options, random, weight);
      if (!isClear(rules, chosen, layout)) break;
      layout.push(chosen);
    }
    if (layout.length === berths.length) return layout;
  }
  return null;
}

function drawWeighted(options: readonly Berth[], random: Random, weight?: PlacementWeight): Berth {
  for (let attempt = 1; ; attempt++) {
    const drawn = pick(random, options);
    if (!weight || attempt === FAIR_ATTEMPTS || random() < weight(drawn)) return drawn;
  }
}

/** A dense fleet almost never lands by luck, so start from a known layout and keep changing it. */
function stirPacking(rules: Rules, berths: BerthsByShip, random: Random): Berth[] {
  let layout = accepted(packFleet(rules));
  for (let stir = 0; stir < STIRS; stir++) {
    layout = moveSomeShips(rules, berths, layout, random) ?? layout;
  }
  return mirrorAtRandom(rules, layout, random);
}

function moveSomeShips(
  rules: Rules,
  berths: BerthsByShip,
  layout: readonly Berth[],
  random: Random,
): Berth[] | null {
  const count = 1 + randomBelow(random, MOST_SHIPS_LIFTED);
  const lifted = shuffled(random, [...berths.entries()]).slice(0, count);
  const settled = layout.filter((_, index) => lifted.every(([ship]) => ship !== index));
  const moved = [...layout];
  for (const [ship, options] of lifted) {
    const open = options.filter((option) => isClear(rules, option, settled));
    if (open.length === 0) return null;
    const chosen = pick(random, open);
    moved[ship] = chosen;
    settled.push(chosen);
  }
  return moved;
}

function mirrorAtRandom(rules: Rules, layout: readonly Berth[], random: Random): Berth[] {
  const flipRows = random() < 0.5;
  const flipColumns = random() < 0.5;
  const transpose = rules.rows === rules.columns && random() < 0.5;
  return layout.map(({ extent, direction, length }) => {
    const row = flipRows ? rules.rows - 1 - extent.bottom : extent.top;
    const column = flipColumns ? rules.columns - 1 - extent.right : extent.left;
    if (!transpose) return berth({ row, column }, direction, length);
    return berth({ row: column, column: row }, direction === "right" ? "down" : "right", length);
  });
}

function isClear(rules: Rules, candidate: Berth, others: readonly Berth[]): boolean {
  return others.every((other) => !tooClose(rules.spacing, candidate.extent, other.extent));
}

function faceEitherWay(chosen: Berth, random: Random): Hull {
  const { at, direction, length } = chosen;
  if (random() < 0.5) return { at, direction, length };
  return { at: bowOf(chosen), direction: direction === "right" ? "left" : "up", length };
}
