import {
  cellCount,
  isRuledOut,
  type Knowledge,
  knowledgeOf,
  type Point,
  pick,
  pointAt,
  type Random,
  type Rules,
  seaOf,
  shotsIn,
} from "@/lib/rules";
import { blindSalvo } from "./blind-salvo";
import { estimate } from "./estimate";
import { UNIFORM } from "./priors";
import { type ScanOrder, scanOrderFor } from "./scan-order";
import type { Position, Strategy } from "./situation";
import { seemsHunting, worthOf } from "./worth";

/** Worths that differ by less than rounding are a tie. */
const TIE = 1 - 1e-9;
/** The first shot of a game is any that is this near to the best, so that openings vary. */
const GOOD_OPENING = 0.97;
/** In shots times cells times ships. Past it, a volley looks at the board again less often. */
const MOST_WORK = 10_000;
/** For showing that no whole fleet covers one cell. A volley shares it among its shots. */
const PROOF_STEPS = 20_000;

export interface Appraisal {
  readonly knowledge: Knowledge;
  readonly chances: Float64Array;
  readonly worth: Float64Array;
  /** Whether there is no wounded ship to follow up, as far as can be told. */
  readonly isHunting: boolean;
}

export function appraise({ rules, tracking }: Position, prior = UNIFORM, shots = 1): Appraisal {
  const knowledge = knowledgeOf(rules, tracking);
  const estimated = estimate(knowledge, prior, shots);
  const isHunting = seemsHunting(knowledge, estimated);
  const worth = worthOf(knowledge, estimated).map((value, cell) =>
    knowledge.canFireAt(cell) ? value : -1,
  );
  return { knowledge, chances: estimated.chances, worth, isHunting };
}

/**
 * A volley is chosen a shot at a time. A shot that will probably miss is taken as a miss while the
 * rest are chosen, which spreads them out.
 */
export const admiral: Strategy = (situation, random) => {
  const { rules, tracking, shots, prior } = situation;
  if (rules.announce === "counts" && shots > 1) return blindSalvo(situation, random);
  const fired = shotsIn(tracking);
  const order = scanOrderFor(rules, fired, random);
  const known = appraise(situation, prior, shots);
  const shotsPerLook = Math.ceil((shots * cellCount(rules) * rules.fleet.length) / MOST_WORK);
  const chosen: number[] = [];
  let [supposed, appraisal] = [tracking, known];
  const ruledOut: number[] = [];

  while (chosen.length < Math.min(shots, seaOf(rules).size - fired.length)) {
    const isOpening = fired.length === 0 && chosen.length === 0;
    for (const cell of ruledOut) appraisal.worth[cell] = known.worth[cell] = 0;
    const promising = bestCells(appraisal.worth, chosen, isOpening ? GOOD_OPENING : TIE);
    // Supposed misses can rule out everything, and then only what is really known counts.
    const isSpent = !promising.some((cell) => (appraisal.worth[cell] as number) > 0);
    const best = isSpent ? bestCells(known.worth, chosen, TIE) : promising;
    const cell = breakTie(rules, best, isOpening ? null : order, random);
    const isHoped = (known.worth[cell] as number) > 0;
    if (isHoped && isRuledOut(known.knowledge, cell, PROOF_STEPS / shots)) {
      ruledOut.push(cell);
      continue;
    }
    chosen.push(cell);
    if ((appraisal.chances[cell] as number) >= 0.5) continue;
    supposed = [...supposed, { point: pointAt(rules, cell), result: "miss" }];
    if (chosen.length < shots && chosen.length % shotsPerLook === 0) {
      appraisal = appraise({ ...situation, tracking: supposed }, prior, shots);
    }
  }
  return chosen.map((cell): Point => pointAt(rules, cell));
};

function bestCells(worth: Float64Array, chosen: readonly number[], tolerance: number): number[] {
  const open = [...worth.keys()].filter(
    (cell) => (worth[cell] as number) >= 0 && !chosen.includes(cell),
  );
  const best = Math.max(...open.map((cell) => worth[cell] as number));
  return open.filter((cell) => (worth[cell] as number) >= best * tolerance);
}

function breakTie(
  rules: Rules,
  cells: readonly number[],
  order: ScanOrder | null,
  random: Random,
): number {
  if (!order) return pick(random, cells);
  const rank = (cell: number): number => order(pointAt(rules, cell));
  return cells.reduce((first, cell) => (rank(cell) < rank(first) ? cell : first));
}
