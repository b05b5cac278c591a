import { CellSet, cellOf } from "../1-sea/cell-set";
import { allPoints, isWithin, type Point, type Size } from "../1-sea/point";
import { cached } from "../cached";

/** Equal for two boards exactly when they have the same sea. */
export function seaKey({ rows, columns }: Size): string {
  return `${rows} ${columns}`;
}

/** The cells where a ship may lie and a shot may fall. */
export const seaOf: (size: Size) => CellSet = cached(
  64,
  seaKey,
  (size) => new CellSet(allPoints(size).map((point) => cellOf(size, point))),
);

export function isAtSea(size: Size, point: Point): boolean {
  return isWithin(size, point) && seaOf(size).has(cellOf(size, point));
}
