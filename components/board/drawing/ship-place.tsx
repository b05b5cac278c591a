import type { ReactNode } from "react";
import { bowOf, type ShipPosition } from "@/lib/rules";
import { CELL } from "./silhouette";

/** The outline of a place where a ship could lie. Those that overlap are told apart by `inset`. */
export function ShipPlace({
  position,
  inset,
}: {
  position: ShipPosition;
  inset: number;
}): ReactNode {
  const [stern, bow] = [position.at, bowOf(position)];
  const span = (axis: "row" | "column"): [number, number] => [
    Math.min(stern[axis], bow[axis]) * CELL + inset,
    (Math.abs(stern[axis] - bow[axis]) + 1) * CELL - 2 * inset,
  ];
  const [[x, width], [y, height]] = [span("column"), span("row")];
  return (
    <rect
      {...{ x, y, width, height }}
      rx={CELL / 2 - inset}
      strokeWidth={1.5}
      strokeDasharray="4 3"
      className="fill-aim/8 stroke-aim"
    />
  );
}
