import type { ReactNode } from "react";
import type { DisplayedShip } from "./board-display";

/** The side of a cell, in the units of every drawing. */
export const CELL = 40;
const MIDDLE = CELL / 2;

type Props = Pick<DisplayedShip, "art" | "length">;

/** A ship seen from above, with its stern at the left of a strip one cell high. */
export function Silhouette({ look, ...ship }: Props & Pick<DisplayedShip, "look">): ReactNode {
  return (
    <g data-ship={look}>
      <Outline {...ship} />
      {look === "sunk" && <path className="ship-break" d={`M10 22${breakAlong(ship.length)}`} />}
    </g>
  );
}

/** A crack from stern to bow. */
function breakAlong(length: number): string {
  return "l9-5l8 6l13-4l10 3".repeat(length - 1).concat("l9-5l8 4");
}

function Outline({ art, length }: Props): ReactNode {
  const end = length * CELL;
  if (art === "boat") return <Boat />;
  if (art === "submarine") return <Submarine end={end} />;
  if (art === "carrier") return <Carrier end={end} />;
  return <Gunship end={end} length={length} />;
}

function Boat(): ReactNode {
  return (
    <>
      <path className="hull" d="M8 11h12q11 1 17 9q-6 8-17 9h-12q-4 0-4-9t4-9z" />
      <rect className="deck" x={11} y={15.5} width={11} height={9} rx={3} />
    </>
  );
}

function Submarine({ end }: { end: number }): ReactNode {
  return (
    <>
      <path className="hull" d={`M5 11l12 5v8l-12 5zM${end - 30} 6h6l2 28h-8z`} />
      <path
        className="hull"
        d={`M7 20q16-11 38-11H${end - 20}q16 0 16 11t-16 11H45q-22 0-38-11z`}
      />
      <path className="deck-line" d={`M26 20H${end - 14}`} />
      <rect className="deck" x={end * 0.5} y={15} width={24} height={10} rx={5} />
    </>
  );
}

function Carrier({ end }: { end: number }): ReactNode {
  const outline = `M8 8h20l6-4H${end - 62}l10 4H${end - 26}l22 7v10l-22 7H${end - 70}l-6 4H40l-6-4H8q-4 0-4-4V12q0-4 4-4z`;
  return (
    <>
      <path className="hull" d={outline} />
      <path className="runway" d={`M14 21H${end - 16}`} />
      <rect className="deck" x={end * 0.48} y={7} width={28} height={7} rx={2} />
      {[50, 66].map((x) => (
        <path key={x} className="deck" d={`M${x} 25l9 4l-9 4l2-4z`} />
      ))}
    </>
  );
}

function Gunship({ end, length }: { end: number; length: number }): ReactNode {
  const beam = 9 + length * 1.25;
  const [top, bottom] = [MIDDLE - beam, MIDDLE + beam];
  const outline = `M12 ${top}H${end - 38}Q${end - 16} ${top} ${end - 3} 20Q${end - 16} ${bottom} ${end - 38} ${bottom}H12Q4 ${bottom} 4 20T12 ${top}z`;
  const bridge = { 2: 14, 3: 42, 4: 46 }[length] ?? 46;
  return (
    <>
      <path className="hull" d={outline} />
      <rect className="deck" x={bridge} y={13.5} width={18 + length * 3} height={13} rx={4} />
      <circle className="hull" cx={bridge + 9} cy={MIDDLE} r={3} />
      <Turret x={end - 30} facing={1} />
      {length >= 4 && <Turret x={end - 58} facing={1} />}
      {length >= 3 && <Turret x={28} facing={-1} />}
    </>
  );
}

function Turret({ x, facing }: { x: number; facing: 1 | -1 }): ReactNode {
  return (
    <>
      <path className="deck-line" d={`M${x} 18h${14 * facing}M${x} 22h${14 * facing}`} />
      <circle className="deck" cx={x} cy={MIDDLE} r={5.5} />
    </>
  );
}
