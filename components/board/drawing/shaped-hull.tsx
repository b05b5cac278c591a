import type { ReactNode } from "react";
import type { Direction, Point } from "@/lib/rules";
import { DIRECTIONS, includesPoint, pointKey, step } from "@/lib/rules";
import type { DisplayedShip } from "./board-display";
import { ANGLES, centreOf, spineOf } from "./marks";

/** A ship that bends, drawn where it lies: a bridge in its middle, and a gun at each end. */
export function ShapedHull({ points, look }: Pick<DisplayedShip, "points" | "look">): ReactNode {
  const spine = spineOf(points);
  const besideIt = (point: Point): Direction[] =>
    DIRECTIONS.filter((way) => includesPoint(points, step(point, way)));
  const bridge = points.reduce((best, each) =>
    besideIt(each).length > besideIt(best).length ? each : best,
  );
  return (
    <g data-ship={look} className="shaped">
      <path className="shaped-edge" d={spine} />
      <path className="shaped-hull" d={spine} />
      {points.map((point) => {
        const [inward = "left", another] = besideIt(point);
        return (
          <g key={pointKey(point)} transform={`${centreOf(point)} rotate(${ANGLES[inward]})`}>
            {point === bridge && (
              <rect className="deck" x={-9} y={-7} width={18} height={14} rx={4} />
            )}
            {!another && <path className="deck-line" d="M2-2h-12M2 2h-12" />}
            {point !== bridge && <circle className="deck" cx={2} r={another ? 3 : 5.5} />}
            {look === "sunk" && <path className="ship-break" d="M-10 2l6-5l8 6l6-5" />}
          </g>
        );
      })}
    </g>
  );
}
