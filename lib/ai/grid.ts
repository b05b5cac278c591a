import {
  allPoints,
  type Berth,
  berthsFor,
  extentOfPoint,
  type Point,
  pointsOf,
  type Rules,
  type Size,
  tooClose,
} from "@/lib/rules";

// For speed, this folder numbers the cells in reading order and keeps facts in typed arrays.
// Their indices are always in range, which is what each `as number` here vouches for.

/** A berth, in cell numbers. */
export interface Slot {
  readonly berth: Berth;
  /** Its place among the slots of its length. */
  readonly index: number;
  readonly cells: readonly number[];
  /** The joins between its neighbouring cells, numbered after the cells. */
  readonly links: readonly number[];
  /** The cells that no other ship may use, its own among them. */
  readonly keptClear: readonly number[];
}

export interface Slots {
  readonly all: readonly Slot[];
  /** By cell. */
  readonly through: readonly (readonly Slot[])[];
}

const MOST_CACHED = 64;
const cache = new Map<string, Slots>();

export function cellCount({ rows, columns }: Size): number {
  return rows * columns;
}

/** How many numbers the cells and their links take up. */
export function featureCount(size: Size): number {
  return 3 * cellCount(size);
}

export function cellOf({ columns }: Size, { row, column }: Point): number {
  return row * columns + column;
}

export function pointAt({ columns }: Size, cell: number): Point {
  return { row: Math.floor(cell / columns), column: cell % columns };
}

/** Every place for a ship of one length on an empty board. */
export function slotsFor(rules: Rules, length: number): Slots {
  const key = `${rules.rows} ${rules.columns} ${rules.spacing} ${length}`;
  if (cache.size > MOST_CACHED) cache.clear();
  const slots = cache.get(key) ?? listSlots(rules, length);
  cache.set(key, slots);
  return slots;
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
 * slot exactly once.
 */
export function overlapping(tally: Float64Array, slot: Slot): number {
  let total = 0;
  for (const cell of slot.cells) total += tally[cell] as number;
  for (const link of slot.links) total -= tally[link] as number;
  return total;
}

export function addToTally(tally: Float64Array, slot: Slot, amount: number): void {
  spread(tally, slot.cells, amount);
  spread(tally, slot.links, amount);
}

function listSlots(rules: Rules, length: number): Slots {
  const through: Slot[][] = allPoints(rules).map(() => []);
  const all = berthsFor(rules, length).map((berth, index): Slot => {
    const cells = pointsOf(berth).map((point) => cellOf(rules, point));
    const firstLink = cellCount(rules) * (berth.direction === "right" ? 1 : 2);
    const links = cells.slice(1).map((cell) => firstLink + cell);
    const slot = { berth, index, cells, links, keptClear: cellsKeptClear(rules, berth) };
    for (const cell of cells) through[cell]?.push(slot);
    return slot;
  });
  return { all, through };
}

function cellsKeptClear(rules: Rules, { extent }: Berth): number[] {
  const cells: number[] = [];
  const [lastRow, lastColumn] = [rules.rows - 1, rules.columns - 1];
  for (let row = Math.max(extent.top - 1, 0); row <= Math.min(extent.bottom + 1, lastRow); row++) {
    const last = Math.min(extent.right + 1, lastColumn);
    for (let column = Math.max(extent.left - 1, 0); column <= last; column++) {
      const point = { row, column };
      if (tooClose(rules.spacing, extent, extentOfPoint(point))) cells.push(cellOf(rules, point));
    }
  }
  return cells;
}
