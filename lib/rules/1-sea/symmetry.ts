import type { Point, Size } from "./point";

/** Where a point goes when its whole board is turned or mirrored. */
export type Symmetry = (point: Point) => Point;

/** The clockwise turns that leave a board as it was, the smallest first. */
export function turnsOf({ rows, columns }: Size): Symmetry[] {
  const half: Symmetry = ({ row, column }) => ({
    row: rows - 1 - row,
    column: columns - 1 - column,
  });
  const quarter: Symmetry = ({ row, column }) => ({ row: column, column: rows - 1 - row });
  return rows === columns ? [quarter, half, (point) => half(quarter(point))] : [half];
}

/** The same for mirrors. The first swaps left and right. */
export function mirrorsOf(size: Size): Symmetry[] {
  const sideways: Symmetry = ({ row, column }) => ({ row, column: size.columns - 1 - column });
  return [sideways, ...turnsOf(size).map((turn) => (point: Point) => turn(sideways(point)))];
}

/** All of them, and leaving the board alone. */
export function symmetriesOf(size: Size): Symmetry[] {
  return [(point) => point, ...turnsOf(size), ...mirrorsOf(size)];
}
