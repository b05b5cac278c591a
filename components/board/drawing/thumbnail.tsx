import type { ReactNode } from "react";
import type { BoardDisplay, DisplayedMark } from "./board-display";
import { Land } from "./land";
import { spineOf } from "./marks";
import { CELL } from "./silhouette";

/** A board too small for silhouettes, in a few paths, so that a page can hold dozens. */
export function Thumbnail({
  display,
  className,
}: {
  display: BoardDisplay;
  className: string;
}): ReactNode {
  const [width, height] = [display.columns * CELL, display.rows * CELL];
  const dots = (...kinds: DisplayedMark["kind"][]): string =>
    display.marks.map((mark) => (kinds.includes(mark.kind) ? spineOf([mark.point]) : "")).join("");
  const keels = (ships: BoardDisplay["ships"]): string =>
    ships.map((ship) => spineOf(ship.points)).join("");
  const wrecks = keels(display.ships.filter((ship) => ship.look === "sunk"));
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${width} ${height}`}
      strokeLinecap="round"
      strokeLinejoin="round"
      fill="none"
      className={className}
    >
      <rect width={width} height={height} rx={16} className="fill-sea" />
      {display.land && <Land cells={display.land} />}
      <path d={keels(display.ships)} strokeWidth={32} className="stroke-hull/70" />
      <path d={wrecks} strokeWidth={30} className="stroke-wreck" />
      <path d={wrecks} strokeWidth={6} className="stroke-hit" />
      <path d={dots("miss")} strokeWidth={10} className="stroke-soft" />
      <path d={dots("unknown")} strokeWidth={18} className="stroke-wait" />
      <path d={dots("hit", "sunk")} strokeWidth={22} className="stroke-hit" />
    </svg>
  );
}
