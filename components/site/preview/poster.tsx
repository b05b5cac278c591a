import type { ReactNode } from "react";
import type { BoardDisplay } from "@/components/board/drawing/board-display";
import { Sea } from "@/components/board/drawing/sea";
import { CELL } from "@/components/board/drawing/silhouette";
import { atSeat } from "@/lib/rules";
import { PICTURE_SIZE } from "./link-preview";

const BOARD_SIDE = 520;
const MARGIN = 55;

// The picture is drawn without the site's style sheet or fonts, so it has its own colours and no text.
const STYLES = `
  .sea-grid { fill: none; stroke: #214a67 }
  .hull { fill: #7f95aa }
  .deck { fill: #b3c3d1 }
  .deck-line { fill: none; stroke: #b3c3d1; stroke-width: 2 }
  .runway { fill: none; stroke: #102f47; stroke-width: 1.5; stroke-dasharray: 8 7 }
  [data-ship="sunk"] .hull, .mark-wreckage { fill: #030a11; stroke: #5d748a }
  [data-ship="sunk"] .deck { fill: #263747 }
  [data-ship="sunk"] .deck-line { stroke: #263747 }
  .ship-break { fill: none; stroke: #ff6b50; stroke-width: 2.75; stroke-linecap: round }
  .land path, .shaped-edge, .shaped-hull { stroke-linecap: round; stroke-linejoin: round }
  .land-beach { fill: none; stroke: #c9b06e; stroke-width: 36 }
  .land-grass { fill: #4f9150; stroke: #4f9150; stroke-width: 28 }
  .land-trees { stroke: #2c6534; stroke-width: 8 }
  .shaped-edge { fill: none; stroke: #7f95aa; stroke-width: 28 }
  .shaped-hull { fill: #7f95aa; stroke: #7f95aa; stroke-width: 26 }
  [data-ship="sunk"] .shaped-hull { fill: #030a11; stroke: #030a11 }
  .mark-unknown { fill: #122233; stroke: #f0b03f; stroke-width: 2 }
  .mark-ripple { fill: none; stroke: #97a9ba; opacity: 0.4 }
  .mark-drop { fill: #97a9ba }
  .mark-damage { fill: #ff6b50 }
  .mark-cross { stroke: #0b1622; stroke-width: 2.5; stroke-linecap: round }`;

/** Two boards side by side, for a link's preview. */
export function Poster({ displays }: { displays: readonly BoardDisplay[] }): ReactNode {
  return (
    <svg aria-hidden="true" xmlns="http://www.w3.org/2000/svg" {...PICTURE_SIZE}>
      <style>{STYLES}</style>
      <rect {...PICTURE_SIZE} fill="#0b1622" />
      {[MARGIN, PICTURE_SIZE.width - MARGIN - BOARD_SIDE].map((x, seat) => (
        <Framed key={x} display={atSeat(displays, seat)} x={x} />
      ))}
    </svg>
  );
}

function Framed({ display, x }: { display: BoardDisplay; x: number }): ReactNode {
  const [width, height] = [display.columns * CELL, display.rows * CELL];
  const place = { x, y: MARGIN, width: BOARD_SIDE, height: BOARD_SIDE };
  return (
    <svg aria-hidden="true" {...place} viewBox={`0 0 ${width} ${height}`}>
      <rect width={width} height={height} rx={8} fill="#102f47" />
      <Sea display={display} />
    </svg>
  );
}
