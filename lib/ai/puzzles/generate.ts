import type { Proof } from "@/lib/protocol/proof";
import type { Board, Extra, MoveRecord, ShipKind, Shot, TurnRecord } from "@/lib/rules";
import {
  boardWith,
  cellOf,
  inReadingOrder,
  moveAsTold,
  observationsIn,
  PRESETS,
  pick,
  pointsOf,
  type Random,
  type Rules,
  randomBelow,
  randomFleet,
  receiveShot,
  recordShot,
  resolveShots,
  resolveVolley,
  type ShotRecord,
  samePoint,
  shipAt,
  shotsAtBoard,
  shuffled,
  standardShip,
  sternOf,
  untriedPoints,
  withRandomLand,
} from "@/lib/rules";
import { countLayouts } from "../review/count";
import type { PuzzlePosition } from "./arrange";
import { positionOf } from "./arrange";
import { difficultyOf, prove } from "./prove";

export interface MadePuzzle {
  readonly rules: Rules;
  readonly shots: readonly ShotRecord[];
  /** The counted salvoes among those shots. */
  readonly turns: readonly TurnRecord[];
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

/** The rating from which puzzles have each extra. */
const EXTRAS_FROM: readonly (readonly [Extra, number])[] = [
  ["land", 950],
  ["shapes", 1150],
  ["counts", 1450],
];
/** How often a puzzle has each extra that its rating allows. */
const SHARE_WITH_AN_EXTRA = 0.3;
const SALVOES = { most: 3, shots: 3 };

/** The share of water that is fired at lies between these. */
const [FEWEST_MISSES, MOST_MISSES] = [0.3, 0.55];
const MOST_HITS = 0.4;
const [MOST_CASES, MOST_NEEDS_IN_A_CASE] = [3, 2];

/** Scatters shots over a random fleet. Null if they leave no cell sure, as they mostly do. */
function tryPuzzle(random: Random, extras: readonly Extra[]): MadePuzzle | null {
  const rules = rulesWithExtras(pick(random, SEAS), extras, random);
  const board = boardWith(rules, randomFleet(rules, random));
  const scattered = scatterShots(rules, board, random);
  const salvoes = extras.includes("counts") ? fireSalvoes(rules, board, scattered, random) : [];
  const { turns, shots: counted } = shotsAtBoard(rules, salvoes);
  const shots = [...scattered.map(recordShot), ...counted];
  const tracking = observationsIn(rules, { shots, turns });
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
  if (!simplest || !proofs.every(({ proof }) => canBeFollowed(position, proof))) return null;
  if (extras.includes("counts") && !simplest.proof.salvoes) return null;
  return {
    rules,
    shots,
    turns,
    proofs: proofs.map(({ proof }) => proof),
    rating: simplest.rating,
  };
}

/** A reason must fit in a few short lines. */
function canBeFollowed(
  { afloat }: PuzzlePosition,
  { split, salvoes, hits, ships }: Proof,
): boolean {
  if (salvoes) return afloat.length === 1 || salvoes.length + hits.length + ships.length === 1;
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
  plays: readonly Extra[] = [],
): MadePuzzle[] {
  const allowed = EXTRAS_FROM.filter(
    ([extra, from]) => plays.includes(extra) && from <= highest - ROOM_ABOVE,
  );
  const tries = Array.from({ length: count }, () => {
    const chosen = allowed.filter(() => random() < SHARE_WITH_AN_EXTRA);
    const least = Math.max(lowest, ...chosen.map(([, from]) => from));
    for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
      const puzzle = tryPuzzle(
        random,
        chosen.map(([extra]) => extra),
      );
      if (puzzle && puzzle.rating >= least && puzzle.rating <= highest) return puzzle;
    }
    return null;
  });
  return tries.filter((puzzle) => puzzle !== null);
}

const MOST_TRIES = 400;
/** An extra is tried only if this many points of rating are open to it. */
const ROOM_ABOVE = 100;

function rulesWithExtras(plain: Rules, extras: readonly Extra[], random: Random): Rules {
  const bent = (kind: ShipKind): ShipKind =>
    PRESETS.shapes.fleet.find(({ name }) => name === kind.name) ?? kind;
  const rules: Rules = {
    ...plain,
    ...(extras.includes("shapes") && { fleet: plain.fleet.map(bent) }),
    ...(extras.includes("counts") && { announce: "counts", shots: SALVOES.shots }),
  };
  return extras.includes("land") ? withRandomLand(rules, random) : rules;
}

/** Only salvoes that hit in part and sank nothing, since any other would tell each shot's result. */
function fireSalvoes(
  rules: Rules,
  fleet: Board,
  earlier: readonly Shot[],
  random: Random,
): MoveRecord[] {
  let board = earlier.map((shot) => shot.point).reduce(receiveShot, fleet);
  const open = shuffled(random, untriedPoints(rules, earlier));
  const salvoes: MoveRecord[] = [];
  while (salvoes.length < SALVOES.most && open.length >= SALVOES.shots) {
    const resolved = resolveShots(rules, board, inReadingOrder(open.splice(0, SALVOES.shots)));
    const told = moveAsTold(rules, resolved.record);
    if (told.sunk?.length || told.shots[0]?.result !== "unknown") continue;
    board = resolved.board;
    salvoes.push(told);
  }
  return salvoes;
}

/** Sinkings come last and the rest in reading order, so the order tells nothing that the board does not. */
function scatterShots(rules: Rules, board: Board, random: Random): readonly Shot[] {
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
  const sinkings = sunk.map(sternOf);
  const hits = [...wounds, ...sunk.flatMap((ship) => pointsOf(ship).slice(1))];
  const earlier = untriedPoints(rules, []).filter((point) =>
    shipAt(board, point) ? hits.some((hit) => samePoint(hit, point)) : random() < missShare,
  );
  return resolveVolley(rules, board, [...earlier, ...sinkings]).shots;
}
