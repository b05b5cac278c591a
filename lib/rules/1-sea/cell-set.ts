import type { Point, Size } from "./point";

// Searches know a cell by its number in reading order, and keep their facts in typed arrays.
// Such indices are always in range, which is what each `as number` beside one vouches for.

export function cellCount({ rows, columns }: Size): number {
  return rows * columns;
}

export function cellOf({ columns }: Size, { row, column }: Point): number {
  return row * columns + column;
}

export function pointAt({ columns }: Size, cell: number): Point {
  return { row: Math.floor(cell / columns), column: cell % columns };
}

/** Some cells of one board, by number. It never changes. */
export class CellSet {
  /** Each cell once, in the order given. */
  readonly list: readonly number[];
  readonly #bits: number[] = [];

  constructor(cells: readonly number[]) {
    const list: number[] = [];
    for (const cell of cells) {
      if (this.has(cell)) continue;
      while (this.#bits.length <= cell >> 4) this.#bits.push(0);
      this.#bits[cell >> 4] = (this.#bits[cell >> 4] as number) | (1 << (cell & 15));
      list.push(cell);
    }
    this.list = list;
  }

  get size(): number {
    return this.list.length;
  }

  has(cell: number): boolean {
    return ((this.#bits[cell >> 4] ?? 0) & (1 << (cell & 15))) !== 0;
  }

  intersects(other: CellSet): boolean {
    for (const cell of this.list) if (other.has(cell)) return true;
    return false;
  }

  isSubsetOf(other: CellSet): boolean {
    return this.list.every((cell) => other.has(cell));
  }
}
