import { type Candidate, cellCount, type Size } from "@/lib/rules";

// A tally is a number for each cell of a board, and sometimes for each link between two cells.

/** The cell itself, and its links up and to the left. */
export const FEATURES_OF_A_CELL = 3;

/** How many numbers the cells and their links take up. */
export function featureCount(size: Size): number {
  return FEATURES_OF_A_CELL * cellCount(size);
}

export function add(values: Float64Array, index: number, amount: number): void {
  values[index] = (values[index] as number) + amount;
}

export function spread(values: Float64Array, indices: readonly number[], amount: number): void {
  for (const index of indices) add(values, index, amount);
}

/**
 * Two straight ships that overlap share a run of cells, and so one more cell than links. So if
 * `tally` has some ships spread over their cells and links, this counts each that overlaps the
 * candidate exactly once. A shaped ship is counted once for each piece that the two share.
 */
export function overlapping(tally: Float64Array, candidate: Candidate): number {
  let total = 0;
  for (const cell of candidate.cells.list) total += tally[cell] as number;
  for (const link of candidate.links) total -= tally[link] as number;
  return total;
}

export function addToTally(tally: Float64Array, candidate: Candidate, amount: number): void {
  spread(tally, candidate.cells.list, amount);
  spread(tally, candidate.links, amount);
}
