import type { ReactNode } from "react";
import type { DisplayedShip } from "./board-display";

/** The side of a cell, in the units of every drawing. */
export const CELL = 40;
const MIDDLE = CELL / 2;

type Props = Pick<DisplayedShip, "art" | "length" | "look">;

/** A hull's colours: its deck, and the rail around it. */
export function paintOf({ art, look }: Omit<Props, "length">): { fill: string; stroke: string } {
  if (look === "sunk") return { fill: "#08202f", stroke: "#a8d3e6" };
  if (look === "misplaced") return { fill: "#e8461f", stroke: "#ffe9a8" };
  return {
    fill: art === "carrier" || art === "submarine" ? "#4b5d70" : "#d9b985",
    stroke: "#e3ebf0",
  };
}

/** A ship seen from above, with its stern at the left of a strip one cell high. */
export function Silhouette(ship: Props): ReactNode {
  const end = ship.length * CELL;
  const isWreck = ship.look === "sunk";
  return (
    <g data-ship={ship.look} transform={`translate(0 ${MIDDLE})`}>
      <path
        d={hullOf(ship)}
        {...paintOf(ship)}
        strokeWidth={isWreck ? 1.6 : 2.5}
        strokeLinejoin="round"
      />
      <g opacity={isWreck ? 0.16 : 1}>{fittingsOf(ship)}</g>
      {isWreck && <use href="#crack" x={end * 0.55} />}
    </g>
  );
}

function hullOf({ art, length }: Props): string {
  const end = length * CELL;
  if (art === "submarine")
    return `M5-9l10 5q14-6 30-6H${end - 20}q16 0 16 10t-16 10H45q-16 0-30-6l-10 5z`;
  if (art === "carrier")
    return `M5-11h24l6-4H${end - 62}l10 4H${end - 26}l22 6v10l-22 6H${end - 70}l-6 4H40l-6-4H5z`;
  const [beam, bow] = [Math.min(8 + length * 1.25, 14), Math.min(end - 14, 34)];
  return `M9 ${-beam}H${end - bow - 3}q${bow * 0.6} 0 ${bow} ${beam}q${-bow * 0.4} ${beam} ${-bow} ${beam}H9q-4 0-4 ${-beam}t4 ${-beam}z`;
}

function fittingsOf({ art, length }: Props): ReactNode {
  const end = length * CELL;
  if (art === "carrier")
    return (
      <>
        <path d={`M14 1H${end - 16}`} stroke="#ffd23f" strokeWidth={1.5} strokeDasharray="8 7" />
        <use href="#bridge" x={end * 0.55} y={-8} />
        <use href="#plane" x={48} y={6} />
        <use href="#plane" x={68} y={6} />
      </>
    );
  if (art !== "gunship") return <use href="#bridge" x={art === "boat" ? 19 : end * 0.58} />;
  return (
    <>
      <use href="#bridge" x={length > 2 ? 56 : 24} />
      <use href="#turret" x={end - 32} />
      {length > 3 && <use href="#turret" x={end - 60} />}
      {length > 2 && <use href="#turret" x={-28} transform="scale(-1 1)" />}
    </>
  );
}
