import type { Rules } from "@/lib/rules";
import { type Candidate, candidatesFor, clash, hasShapes, NOWHERE } from "@/lib/rules";
import { addToTally, featureCount, overlapping, spread } from "../tally";

/**
 * Counts the layouts of up to three ships, each given as the candidates open to it. `times` the number
 * of them that cover each cell is added to `covering`.
 */
export type CountFew = (
  ships: readonly (readonly Candidate[])[],
  times: number,
  covering: Float64Array,
) => number;

const NO_SHIP: readonly Candidate[] = [NOWHERE];

export function counterFor(rules: Rules): CountFew {
  return hasFormula(rules) ? byOverlaps(rules) : byTrying(rules);
}

export function hasFormula(rules: Rules): boolean {
  return rules.spacing === "touching" && !hasShapes(rules);
}

/**
 * For a candidate of one ship, counts the pairs of candidates for the other two that miss it, and takes away
 * those pairs that overlap each other. Those are all the overlapping pairs, less those in which one
 * of the two overlaps the candidate, plus those in which both do. Straight ships that overlap pair by
 * pair share one run of cells, so every term is a sum over the candidate's cells and links.
 */
function byOverlaps(rules: Rules): CountFew {
  const size = featureCount(rules);
  const newSide = () => ({
    candidates: NO_SHIP,
    /** How many of this ship's candidates cover each cell and link. */
    tally: new Float64Array(size),
    /** The terms of the other two ships that are summed over a candidate of this one. */
    correction: new Float64Array(size),
    /** For each candidate, how many candidates of the next ship, and of the one before, overlap it. */
    withNext: new Float64Array(size),
    withPrevious: new Float64Array(size),
    pairsWithNext: 0,
  });
  const [a, b, c] = [newSide(), newSide(), newSide()];
  const rotations = [
    [a, b, c],
    [b, c, a],
    [c, a, b],
  ] as const;

  return (ships, times, covering) => {
    for (const [index, [own]] of rotations.entries()) {
      own.candidates = ships[index] ?? NO_SHIP;
      own.tally.fill(0);
      for (const candidate of own.candidates) addToTally(own.tally, candidate, 1);
    }
    for (const [own, next, previous] of rotations) {
      for (let feature = 0; feature < size; feature++) {
        own.correction[feature] =
          -(next.tally[feature] as number) * (previous.tally[feature] as number);
      }
    }
    for (const [own, next, previous] of rotations) {
      own.pairsWithNext = 0;
      for (let index = 0; index < own.candidates.length; index++) {
        const candidate = own.candidates[index] as Candidate;
        const withNext = overlapping(next.tally, candidate);
        const withPrevious = overlapping(previous.tally, candidate);
        own.withNext[index] = withNext;
        own.withPrevious[index] = withPrevious;
        own.pairsWithNext += withNext;
        addToTally(previous.correction, candidate, withNext);
        addToTally(next.correction, candidate, withPrevious);
      }
    }
    let total = 0;
    for (const [own, next, previous] of rotations) {
      for (let index = 0; index < own.candidates.length; index++) {
        const candidate = own.candidates[index] as Candidate;
        const missing =
          (next.candidates.length - (own.withNext[index] as number)) *
          (previous.candidates.length - (own.withPrevious[index] as number));
        const layouts = missing - next.pairsWithNext + overlapping(own.correction, candidate);
        spread(covering, candidate.cells.list, times * layouts);
        if (own === a) total += layouts;
      }
    }
    return total;
  };
}

/** Ships that bend or keep their distance have no such formula, so two are tried and the third is counted. */
function byTrying(rules: Rules): CountFew {
  // Sets of candidates are bits, by their index among the candidates of one form.
  const words = Math.ceil(
    Math.max(...rules.fleet.map((kind) => candidatesFor(rules, kind).all.length)) / 32,
  );
  const known = new Map<Candidate, Map<string, Int32Array>>();
  const everything = new Int32Array(words).fill(-1);

  function bitsOf(candidates: readonly Candidate[]): Int32Array {
    const bits = new Int32Array(words);
    for (const { index } of candidates)
      bits[index >> 5] = (bits[index >> 5] as number) | (1 << index);
    return bits;
  }

  /** The candidates of another ship's form that a ship in this candidate leaves open. */
  function leftOpenBy(candidate: Candidate, other: Candidate = NOWHERE): Int32Array {
    if (other === NOWHERE || candidate === NOWHERE) return everything;
    const byForm = known.get(candidate) ?? new Map<string, Int32Array>();
    const open =
      byForm.get(other.form) ??
      bitsOf(candidatesFor(rules, other).all.filter((each) => !clash(candidate, each)));
    known.set(candidate, byForm.set(other.form, open));
    return open;
  }

  function layoutsByCandidate(
    own: readonly Candidate[],
    next: readonly Candidate[],
    last: readonly Candidate[],
  ): number[] {
    const lastBits = bitsOf(last);
    const lastGivenNext = next.map((candidate) => leftOpenBy(candidate, last[0]));
    const lastGivenOwn = new Int32Array(words);
    return own.map((candidate) => {
      const [openToNext, openToLast] = [
        leftOpenBy(candidate, next[0]),
        leftOpenBy(candidate, last[0]),
      ];
      for (let word = 0; word < words; word++) {
        lastGivenOwn[word] = (openToLast[word] as number) & (lastBits[word] as number);
      }
      let layouts = 0;
      for (let other = 0; other < next.length; other++) {
        const { index } = next[other] as Candidate;
        const isOpen = (openToNext[index >> 5] as number) & (1 << index);
        if (isOpen) layouts += bitsInBoth(lastGivenOwn, lastGivenNext[other] as Int32Array);
      }
      return layouts;
    });
  }

  return ([a = NO_SHIP, b = NO_SHIP, c = NO_SHIP], times, covering) => {
    const counts = [
      layoutsByCandidate(a, b, c),
      layoutsByCandidate(b, c, a),
      layoutsByCandidate(c, a, b),
    ];
    for (const [ship, candidates] of [a, b, c].entries()) {
      for (const [index, candidate] of candidates.entries())
        spread(covering, candidate.cells.list, times * (counts[ship]?.[index] ?? 0));
    }
    return counts[0]?.reduce((sum, layouts) => sum + layouts, 0) ?? 0;
  };
}

function bitsInBoth(one: Int32Array, other: Int32Array): number {
  let count = 0;
  for (let word = 0; word < one.length; word++) {
    // Adds neighbouring bits, then pairs, then fours, and lets a multiplication sum the bytes.
    const bits = (one[word] as number) & (other[word] as number);
    const pairs = bits - ((bits >>> 1) & 0x55555555);
    const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
