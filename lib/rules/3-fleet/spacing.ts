import type { Point } from "../1-sea/point";
import type { Spacing } from "../2-setup/rules";
import { pointsOf, type ShipPosition } from "./ship";

/** Whether two different ships may not hold these two points. */
export function tooClose(spacing: Spacing, a: Point, b: Point): boolean {
  const rowsApart = Math.abs(a.row - b.row);
  const columnsApart = Math.abs(a.column - b.column);
  switch (spacing) {
    case "touching":
      return rowsApart + columnsApart === 0;
    case "corners":
      return rowsApart + columnsApart <= 1;
    case "apart":
      return rowsApart <= 1 && columnsApart <= 1;
  }
}

export function shipsTooClose(spacing: Spacing, a: ShipPosition, b: ShipPosition): boolean {
  const theirs = pointsOf(b);
  return pointsOf(a).some((point) => theirs.some((other) => tooClose(spacing, point, other)));
}
