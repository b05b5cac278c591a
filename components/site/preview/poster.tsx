import type { ReactNode } from "react";
import { Drawings } from "@/components/art/drawings";
import type { BoardDisplay } from "@/components/board/drawing/board-display";
import { Sea } from "@/components/board/drawing/sea";
import { PAGE_COLOURS } from "@/components/site/shell/page-colours";
import { atSeat, seatsIn } from "@/lib/rules";
import { PICTURE_SIZE } from "./link-preview";

const MARGIN = 40;

/** Every player's board side by side, for a link's preview. It is drawn without the site's fonts, so it has no text. */
export function Poster({ displays }: { displays: readonly BoardDisplay[] }): ReactNode {
  const { width, height } = PICTURE_SIZE;
  const columns = displays.length > 4 ? 3 : displays.length;
  const rows = Math.ceil(displays.length / columns);
  const [across, down] = [(width - MARGIN) / columns, (height - MARGIN) / rows];
  return (
    <svg aria-hidden="true" xmlns="http://www.w3.org/2000/svg" {...PICTURE_SIZE}>
      <Drawings />
      <rect {...PICTURE_SIZE} fill={PAGE_COLOURS.dark} />
      {seatsIn({ players: displays }).map((seat) => (
        <svg
          key={seat}
          aria-hidden="true"
          x={MARGIN + (seat % columns) * across}
          y={MARGIN + Math.floor(seat / columns) * down}
          width={across - MARGIN}
          height={down - MARGIN}
        >
          <Sea display={atSeat(displays, seat)} />
        </svg>
      ))}
    </svg>
  );
}
