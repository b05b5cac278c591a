import { type Rules, tooClose } from "@/lib/rules";
import {
  addToTally,
  cellCount,
  featureCount,
  overlapping,
  type Slot,
  slotsFor,
  spread,
} from "../grid";

/**
 * Counts the layouts of up to three ships, each given as the slots open to it. `times` the number
 * of them that cover each cell is added to `covering`.
 */
export type CountFew = (
  ships: readonly (readonly Slot[])[],
  times: number,
  covering: Float64Array,
) => number;

/** Stands in for a missing ship: it has one place, and is in nobody's way. */
const NO_SHIP = [{ index: 0, cells: [], links: [] }] as unknown as readonly Slot[];

export function counterFor(rules: Rules): CountFew {
  return rules.spacing === "touching" ? byOverlaps(rules) : byTrying(rules);
}

/**
 * For a slot of one ship, counts the pairs of slots for the other two that miss it, and takes away
 * those pairs that overlap each other. Those are all the overlapping pairs, less those in which one
 * of the two overlaps the slot, plus those in which both do. Straight ships that overlap pair by
 * pair share one run of cells, so every term is a sum over the slot's cells and links.
 */
function byOverlaps(rules: Rules): CountFew {
  const size = featureCount(rules);
  const newSide = () => ({
    slots: NO_SHIP,
    /** How many of this ship's slots cover each cell and link. */
    tally: new Float64Array(size),
    /** The terms of the other two ships that are summed over a slot of this one. */
    correction: new Float64Array(size),
    /** For each slot, how many slots of the next ship, and of the one before, overlap it. */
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
      own.slots = ships[index] ?? NO_SHIP;
      own.tally.fill(0);
      for (const slot of own.slots) addToTally(own.tally, slot, 1);
    }
    for (const [own, next, previous] of rotations) {
      for (let feature = 0; feature < size; feature++) {
        own.correction[feature] =
          -(next.tally[feature] as number) * (previous.tally[feature] as number);
      }
    }
    for (const [own, next, previous] of rotations) {
      own.pairsWithNext = 0;
      for (let index = 0; index < own.slots.length; index++) {
        const slot = own.slots[index] as Slot;
        const withNext = overlapping(next.tally, slot);
        const withPrevious = overlapping(previous.tally, slot);
        own.withNext[index] = withNext;
        own.withPrevious[index] = withPrevious;
        own.pairsWithNext += withNext;
        addToTally(previous.correction, slot, withNext);
        addToTally(next.correction, slot, withPrevious);
      }
    }
    let total = 0;
    for (const [own, next, previous] of rotations) {
      for (let index = 0; index < own.slots.length; index++) {
        const slot = own.slots[index] as Slot;
        const missing =
          (next.slots.length - (own.withNext[index] as number)) *
          (previous.slots.length - (own.withPrevious[index] as number));
        const layouts = missing - next.pairsWithNext + overlapping(own.correction, slot);
        spread(covering, slot.cells, times * layouts);
        if (own === a) total += layouts;
      }
    }
    return total;
  };
}

/** Ships that keep their distance have no such formula, so two are tried and the third is counted. */
function byTrying(rules: Rules): CountFew {
  // Sets of slots are bits, by their index among the slots of one length.
  const words = Math.ceil((2 * cellCount(rules)) / 32);
  const known = new Map<Slot, (Int32Array | undefined)[]>();

  function bitsOf(slots: readonly Slot[]): Int32Array {
    const bits = new Int32Array(words);
    for (const { index } of slots) bits[index >> 5] = (bits[index >> 5] as number) | (1 << index);
    return bits;
  }

  /** The slots of a length that a ship in this slot leaves open. */
  function leftOpenBy(slot: Slot, length: number): Int32Array {
    if (length === 0 || slot.cells.length === 0) return new Int32Array(words).fill(-1);
    const byLength = known.get(slot) ?? [];
    known.set(slot, byLength);
    byLength[length] ??= bitsOf(
      slotsFor(rules, length).all.filter(
        (other) => !tooClose(rules.spacing, slot.berth.extent, other.berth.extent),
      ),
    );
    return byLength[length];
  }

  function layoutsBySlot(
    own: readonly Slot[],
    next: readonly Slot[],
    last: readonly Slot[],
  ): number[] {
    const [nextLength, lastLength] = [next[0]?.cells.length ?? 0, last[0]?.cells.length ?? 0];
    const lastBits = bitsOf(last);
    const lastGivenNext = next.map((slot) => leftOpenBy(slot, lastLength));
    const lastGivenOwn = new Int32Array(words);
    return own.map((slot) => {
      const [openToNext, openToLast] = [leftOpenBy(slot, nextLength), leftOpenBy(slot, lastLength)];
      for (let word = 0; word < words; word++) {
        lastGivenOwn[word] = (openToLast[word] as number) & (lastBits[word] as number);
      }
      let layouts = 0;
      for (let other = 0; other < next.length; other++) {
        const { index } = next[other] as Slot;
        const isOpen = (openToNext[index >> 5] as number) & (1 << index);
        if (isOpen) layouts += bitsInBoth(lastGivenOwn, lastGivenNext[other] as Int32Array);
      }
      return layouts;
    });
  }

  return ([a = NO_SHIP, b = NO_SHIP, c = NO_SHIP], times, covering) => {
    const counts = [layoutsBySlot(a, b, c), layoutsBySlot(b, c, a), layoutsBySlot(c, a, b)];
    for (const [ship, slots] of [a, b, c].entries()) {
      for (const [index, slot] of slots.entries())
        spread(covering, slot.cells, times * (counts[ship]?.[index] ?? 0));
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
