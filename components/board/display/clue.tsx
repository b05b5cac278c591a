import type { ReactNode } from "react";
import { centreOf } from "@/components/board/drawing/marks";
import { type Cell, pointOf } from "@/lib/rules";

/** Points out a cell that a sentence names. */
export function Clue({ cell }: { cell: Cell }): ReactNode {
  return (
    <circle
      transform={centreOf(pointOf(cell))}
      r={17}
      strokeWidth={2}
      strokeDasharray="4 3.6"
      className="fill-none stroke-aim"
    />
  );
}
