import type { ReactNode } from "react";
import { bowOf, type Point } from "@/lib/rules";
import type { BoardDisplay, DisplayedMark } from "./board-display";

/** A board too small for silhouettes, in a few paths, so that a page can hold dozens. */
export function Thumbnail({
  display,
  className,
}: {
  display: BoardDisplay;
  className: string;
}): ReactNode {
  const centre = ({ row, column }: Point): string => `${column + 0.5} ${row + 0.5}`;
  const dots = (...kinds: DisplayedMark["kind"][]): string =>
    display.marks
      .map((mark) => (kinds.includes(mark.kind) ? `M${centre(mark.point)}h0` : ""))
      .join("");
  const keels = (ships: BoardDisplay["ships"]): string =>
    ships.map((ship) => `M${centre(ship.at)}L${centre(bowOf(ship))}`).join("");
  const wrecks = keels(display.ships.filter((ship) => ship.look === "sunk"));
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${display.columns} ${display.rows}`}
      strokeLinecap="round"
      className={className}
    >
      <rect width={display.columns} height={display.rows} rx={0.4} className="fill-sea" />
      <path d={keels(display.ships)} strokeWidth={0.8} className="stroke-hull/70" />
      <path d={wrecks} strokeWidth={0.74} className="stroke-wreck" />
      <path d={wrecks} strokeWidth={0.16} className="stroke-hit" />
      <path d={dots("miss")} strokeWidth={0.24} className="stroke-soft" />
      <path d={dots("hit", "sunk")} strokeWidth={0.54} className="stroke-hit" />
    </svg>
  );
}
