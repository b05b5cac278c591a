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

const CROSS = <path className="mark-cross" d="M-4.5-4.5l9 9m0-9l-9 9" />;

/** A dashed ring with a thick line is a burst of rays. */
const SPARKS = <circle className="mark-sparks" r={18} pathLength={40} />;

const SCANNED = <path className="mark-scanned" d="M-14-7v-7h7M7-14h7v7M14 7v7h-7M-7 14h-7v-7" />;

/** Each differs in shape as well as colour. */
const SHAPES: Readonly<Record<DisplayedMark["kind"], ReactNode>> = {
  empty: <path className="mark-empty" d="M-12 4l16-16M-12 12l24-24M-4 12l16-16" />,
  miss: (
    <>
      <circle className="mark-ripple" r={8.5} />
      <circle className="mark-drop" r={3.25} />
    </>
  ),
  hit: (
    <>
      <circle className="mark-damage" r={11} />
      {CROSS}
    </>
  ),
  // The ship has sunk, but where the rest of it lies is not yet certain.
  sunk: (
    <>
      <rect className="mark-wreckage" x={-15} y={-11} width={30} height={22} rx={6} />
      <path className="ship-break" d="M-10 2l6-5l8 6l6-5" />
    </>
  ),
  wreck: null,
  unknown: <circle className="mark-unknown" r={12} />,
  sighted: (
    <>
      {SCANNED}
      <path className="mark-sighted" d="M0-10l10 10l-10 10l-10-10z" />
    </>
  ),
  clear: SCANNED,
};

export function Mark({ point, kind, latest }: DisplayedMark): ReactNode {
  return (
    <g transform={centreOf(point)} data-mark={kind}>
      {latest && <circle className="mark-wave" r={19} />}
      {latest && kind === "miss" && <circle className="mark-wave mark-echo" r={13} />}
      {latest && kind !== "miss" && kind !== "unknown" && SPARKS}
      <g className={latest ? "mark-landing" : undefined}>{SHAPES[kind]}</g>
      {latest && <rect className="mark-latest" x={-18} y={-18} width={36} height={36} rx={5} />}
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
