import type { ReactNode } from "react";
import type { Point, ShipPosition } from "@/lib/rules";
import { DIRECTIONS, includesPoint, step } from "@/lib/rules";
import { ANGLES, centreOf, spineOf } from "./marks";
import { CELL } from "./silhouette";

/** A place where a ship could lie. Those that overlap are told apart by `inset`. */
export function ShipPlace({
  position: { points },
  inset,
}: {
  position: ShipPosition;
  inset: number;
}): ReactNode {
  const half = CELL / 2 - inset;
  const has = (point: Point): boolean => includesPoint(points, point);
  // Each open side, drawn as if it were the right one. It reaches on where the ship does.
  const sides = points.flatMap((point) =>
    DIRECTIONS.flatMap((way, index) => {
      if (has(step(point, way))) return [];
      const [before, after] = [3, 1].map((turns) => {
        const next = step(point, DIRECTIONS[(index + turns) % 4] ?? way);
        if (!has(next)) return half;
        return has(step(next, way)) ? CELL - half : CELL / 2;
      });
      const transform = `${centreOf(point)} rotate(${ANGLES[way]})`;
      return <path key={transform} transform={transform} d={`M${half} -${before}V${after}`} />;
    }),
  );
  return (
    <g className="stroke-aim" strokeWidth={1.5} strokeDasharray="4 3">
      <path
        d={spineOf(points)}
        strokeWidth={2 * half}
        strokeDasharray="none"
        strokeLinecap="square"
        className="fill-none stroke-aim/8"
      />
      {sides}
    </g>
  );
}
