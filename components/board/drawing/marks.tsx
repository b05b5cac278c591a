import type { ReactNode } from "react";
import type { Direction, Point } from "@/lib/rules";
import { includesPoint } from "@/lib/rules";
import type { DisplayedMark } from "./board-display";
import { CELL } from "./silhouette";

export const ANGLES: Readonly<Record<Direction, number>> = {
  right: 0,
  down: 90,
  left: 180,
  up: 270,
};

export function centreOf({ row, column }: Point): string {
  return `translate(${(column + 0.5) * CELL} ${(row + 0.5) * CELL})`;
}

export function Mark({ point, kind, latest }: DisplayedMark): ReactNode {
  const isStruck = kind === "hit" || kind === "sunk" || kind === "wreck";
  return (
    <g transform={centreOf(point)} data-mark={kind}>
      {latest && <circle className="mark-wave" r={19} />}
      {/* A dashed ring with a thick line is a burst of rays. */}
      {latest && isStruck && <circle className="mark-sparks" r={18} pathLength={40} />}
      {kind !== "wreck" && (
        <g className={latest ? "mark-landing" : undefined}>
          <use href={`#mark-${kind}`} />
        </g>
      )}
      {latest && <circle className="mark-shell" r={4} />}
      {latest && <rect className="mark-latest" x={-18.5} y={-18.5} width={37} height={37} rx={6} />}
    </g>
  );
}

export function Reticle({
  point,
  className = "",
}: {
  point: Point;
  className?: string;
}): ReactNode {
  return (
    <g transform={centreOf(point)}>
      <g className={`reticle ${className}`}>
        <circle r={11} />
        <path d="M0-17v10M0 7v10M-17 0h10M7 0h10" />
      </g>
    </g>
  );
}

/** A path along every join of some points. With a thick round stroke, it is their outline. */
export function spineOf(points: readonly Point[]): string {
  const centre = ({ row, column }: Point): string =>
    `${(column + 0.5) * CELL} ${(row + 0.5) * CELL}`;
  const has = (point: Point, row: number, column: number): boolean =>
    includesPoint(points, { row: point.row + row, column: point.column + column });
  return points
    .map((point) => {
      const [right, down] = [has(point, 0, 1), has(point, 1, 0)];
      const from = `M${centre(point)}`;
      if (right && down && has(point, 1, 1)) return `${from}h${CELL}v${CELL}h${-CELL}z`;
      return `${from}h${right ? CELL : 0}${from}v${down ? CELL : 0}`;
    })
    .join("");
}
