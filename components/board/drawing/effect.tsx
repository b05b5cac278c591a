import type { CSSProperties, ReactNode } from "react";
import type { DisplayedEffect } from "./board-display";
import { ANGLES, centreOf } from "./marks";
import { CELL } from "./silhouette";

/** A weapon at work. It plays once, and leaves nothing behind. */
export function Effect({
  weapon,
  point,
  direction = "right",
  distance,
}: DisplayedEffect): ReactNode {
  return (
    <g transform={`${centreOf(point)} rotate(${ANGLES[direction]})`} data-effect={weapon}>
      {weapon === "bomb" && <circle className="effect-blast" r={1.5 * CELL} />}
      {weapon === "radar" && <path className="effect-sweep" d="M0 0L66 0A66 66 0 0 0 33-57z" />}
      {weapon === "torpedo" && (
        <path
          className="effect-run"
          style={{ "--run": `${distance * CELL}px` } as CSSProperties}
          d="M-14-5h18q10 0 12 5q-2 5-12 5h-18l-5 4v-18z"
        />
      )}
    </g>
  );
}
