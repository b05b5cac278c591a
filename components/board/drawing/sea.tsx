import type { ReactNode } from "react";
import { memo } from "react";
import { type Point, pointKey, sternOf } from "@/lib/rules";
import type { BoardDisplay, DisplayedShip } from "./board-display";
import { Effect } from "./effect";
import { Land } from "./land";
import { ANGLES, centreOf, Mark } from "./marks";
import { ShapedHull } from "./shaped-hull";
import { CELL, Silhouette } from "./silhouette";

interface Props {
  readonly display: BoardDisplay;
  /** A point whose row and column are shaded. */
  readonly highlighted?: Point | null;
  /** Drawn on top, in the same units. */
  readonly children?: ReactNode;
  readonly className?: string;
}

/** The picture of a board, at any size. */
export function Sea({
  display,
  highlighted,
  children,
  className = "block w-full",
}: Props): ReactNode {
  const [width, height] = [display.columns * CELL, display.rows * CELL];
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${width} ${height}`} className={`sea ${className}`}>
      {["water", "ripples"].map((paint) => (
        <rect key={paint} width={width} height={height} rx={8} fill={`url(#${paint})`} />
      ))}
      <path d={gridLines(display)} stroke="#fff" strokeOpacity={0.17} />
      {display.land && <Land cells={display.land} />}
      {highlighted && (
        <g className="sea-sight">
          <rect y={highlighted.row * CELL} width={width} height={CELL} />
          <rect x={highlighted.column * CELL} width={CELL} height={height} />
        </g>
      )}
      <ShipsAndMarks display={display} />
      {children}
    </svg>
  );
}

/** Aiming draws the sea again, and leaves these as they are. */
const ShipsAndMarks = memo(function ShipsAndMarks({ display }: Pick<Props, "display">): ReactNode {
  return (
    <>
      {display.ships.map((ship, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: ships have no id, and two can share a cell.
        <ShipFigure key={index} ship={ship} />
      ))}
      {display.marks.map((mark) => (
        <Mark key={pointKey(mark.point)} {...mark} />
      ))}
      {display.effect && <Effect {...display.effect} key={display.effect.key} />}
    </>
  );
});

function ShipFigure({ ship }: { ship: DisplayedShip }): ReactNode {
  if (!ship.sinking) return <Hull ship={ship} />;
  return (
    <>
      <g className="ship-sinking">
        <Hull ship={ship} />
      </g>
      <g className="ship-burning">
        <Hull ship={{ ...ship, look: "revealed" }} />
        {ship.points.map((point) => (
          <use key={pointKey(point)} href="#mark-hit" transform={centreOf(point)} />
        ))}
      </g>
    </>
  );
}

function Hull({ ship }: { ship: DisplayedShip }): ReactNode {
  if (ship.shape) return <ShapedHull points={ship.points} look={ship.look} />;
  const turned = `rotate(${ANGLES[ship.direction]}) translate(${-CELL / 2} ${-CELL / 2})`;
  return (
    <g transform={`${centreOf(sternOf(ship))} ${turned}`}>
      <Silhouette art={ship.art} length={ship.length} look={ship.look} />
    </g>
  );
}

function gridLines({ rows, columns }: BoardDisplay): string {
  const between = (lines: number): number[] =>
    Array.from({ length: lines - 1 }, (_, index) => (index + 1) * CELL);
  const across = between(rows).map((y) => `M0 ${y}H${columns * CELL}`);
  const down = between(columns).map((x) => `M${x} 0V${rows * CELL}`);
  return [...across, ...down].join("");
}
