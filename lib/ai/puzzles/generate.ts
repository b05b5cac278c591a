import type { Proof } from "@/lib/protocol/proof";
import type { Shot } from "@/lib/rules";
import {
  allPoints,
  boardWith,
  cellOf,
  PRESETS,
  pick,
  pointsOf,
  type Random,
  type Rules,
  randomBelow,
  randomFleet,
  recordShot,
  resolveVolley,
  type ShotRecord,
  samePoint,
  shipAt,
  shuffled,
  standardShip,
  untriedPoints,
} from "@/lib/rules";
import { countLayouts } from "../review/count";
import { positionOf } from "./arrange";
import { difficultyOf, prove } from "./prove";

export interface MadePuzzle {
  readonly rules: Rules;
  readonly shots: readonly ShotRecord[];
  /** One for each sure cell, the simplest first. */
  readonly proofs: readonly Proof[];
  readonly rating: number;
}

const { skirmish } = PRESETS;

const SEAS: readonly Rules[] = [
  { ...skirmish, rows: 6, columns: 6 },
  skirmish,
  {
    ...skirmish,
    rows: 8,
    columns: 8,
    fleet: skirmish.fleet.toSpliced(2, 0, standardShip("submarine", 3)),
  },
];

/** The share of water that is fired at lies between these. */
const [FEWEST_MISSES, MOST_MISSES] = [0.3, 0.55];
const MOST_HITS = 0.4;
const [MOST_CASES, MOST_NEEDS_IN_A_CASE] = [3, 2];

/** Scatters shots over a random fleet. Null if they leave no cell sure, as they mostly do. */
function tryPuzzle(random: Random): MadePuzzle | null {
  const rules = pick(random, SEAS);
  const tracking = scatterShots(rules, random);
  const position = positionOf(rules, tracking);
  const counts = position && countLayouts(rules, tracking);
  if (!counts) return null;

  const proofs = untriedPoints(rules, tracking)
    .map((point) => cellOf(rules, point))
    .filter((cell) => counts.covering[cell] === counts.layouts)
    .map((cell) => prove(rules, position, cell))
    .map((proof) => ({ proof, rating: difficultyOf(position, proof) }))
    .sort((a, b) => a.rating - b.rating);
  const [simplest] = proofs;
  if (!simplest || !proofs.every(({ proof }) => canBeFollowed(proof))) return null;
  return {
    rules,
    shots: tracking.map(recordShot),
    proofs: proofs.map(({ proof }) => proof),
    rating: simplest.rating,
  };
}

/** A reason must fit in a few short lines. */
function canBeFollowed({ split }: Proof): boolean {
  const cases = split?.cases ?? [];
  return (
    cases.length <= MOST_CASES &&
    cases.every(({ hits, ships }) => hits.length + ships.length <= MOST_NEEDS_IN_A_CASE)
  );
}

/** Up to `count` puzzles rated from `lowest` to `highest`, from a bounded number of tries. */
export function makePuzzles(
  random: Random,
  count: number,
  lowest: number,
  highest: number,
): MadePuzzle[] {
  const made: MadePuzzle[] = [];
  for (let tries = 0; made.length < count && tries < 2_000 * count; tries++) {
    const puzzle = tryPuzzle(random);
    if (puzzle && puzzle.rating >= lowest && puzzle.rating <= highest) made.push(puzzle);
  }
  return made;
}

/** Sinkings come last and the rest in reading order, so the order tells nothing that the board does not. */
function scatterShots(rules: Rules, random: Random): readonly Shot[] {
  const board = boardWith(rules, randomFleet(rules, random));
  const ships = shuffled(random, board.ships);
  const sunk = ships.splice(0, randomBelow(random, ships.length));
  const [missShare, hitShare] = [
    FEWEST_MISSES + random() * (MOST_MISSES - FEWEST_MISSES),
    random() * MOST_HITS,
  ];

  const wounds = ships.flatMap((ship) =>
    shuffled(random, pointsOf(ship))
      .slice(1)
      .filter(() => random() < hitShare),
  );
  const sinkings = sunk.map((ship) => ship.at);
  const hits = [...wounds, ...sunk.flatMap((ship) => pointsOf(ship).slice(1))];
  const earlier = allPoints(rules).filter((point) =>
    shipAt(board, point) ? hits.some((hit) => samePoint(hit, point)) : random() < missShare,
  );
  return resolveVolley(rules, board, [...earlier, ...sinkings]).shots;
}
