import type { ReactNode } from "react";
import type { Direction, Point } from "@/lib/rules";
import { DIRECTIONS, includesPoint, pointKey, step } from "@/lib/rules";
import type { DisplayedShip } from "./board-display";
import { ANGLES, centreOf, spineOf } from "./marks";
import { paintOf } from "./silhouette";

/** A ship that bends, drawn where it lies: a bridge in its middle, and a gun at each end. */
export function ShapedHull({ points, look }: Pick<DisplayedShip, "points" | "look">): ReactNode {
  const spine = spineOf(points);
  const { fill, stroke } = paintOf({ art: "gunship", look });
  const besideIt = (point: Point): Direction[] =>
    DIRECTIONS.filter((way) => includesPoint(points, step(point, way)));
  const bridge = points.reduce((best, each) =>
    besideIt(each).length > besideIt(best).length ? each : best,
  );

  return (
    <g data-ship={look} strokeLinecap="round" strokeLinejoin="round">
      <path d={spine} fill="none" stroke={stroke} strokeWidth={29} />
      <path d={spine} fill={fill} stroke={fill} strokeWidth={look === "sunk" ? 26 : 24} />
      {points.map((point) => {
        const [inward = "left", another] = besideIt(point);
        const [intact, broken] =
          point === bridge ? ["#bridge", "#crack"] : [!another && "#turret", false];
        const part = look === "sunk" ? broken : intact;
        return (
          part && (
            <use
              key={pointKey(point)}
              href={`${part}`}
              x={point === bridge ? 0 : -5}
              transform={`${centreOf(point)} rotate(${ANGLES[inward] + 180})`}
            />
          )
        );
      })}
    </g>
  );
}
