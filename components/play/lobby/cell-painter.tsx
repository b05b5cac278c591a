"use client";

import type { ReactNode } from "react";
import { Board } from "@/components/board/drawing/board";
import type { BoardDisplay } from "@/components/board/drawing/board-display";
import { shapeOf } from "@/components/board/drawing/board-frame";
import type { Point } from "@/lib/rules";
import { samePoint } from "@/lib/rules";

interface Props {
  readonly label: string;
  readonly display: BoardDisplay;
  readonly points: readonly Point[];
  readonly onChange: (points: readonly Point[]) => void;
  readonly describe?: (point: Point) => string | null;
  readonly children?: ReactNode;
}

/** A board on which each pick adds a cell or takes it away. */
export function CellPainter({ points, onChange, ...board }: Props): ReactNode {
  function toggle(point: Point): void {
    const others = points.filter((each) => !samePoint(each, point));
    onChange(others.length < points.length ? others : [...points, point]);
  }

  return (
    <div className="fit-board [--sea-height:22rem]" style={shapeOf(board.display)}>
      <Board
        {...board}
        picking={{
          aimed: [],
          firing: false,
          secondPickFires: true,
          isNoting: true,
          canPick: () => true,
          onPick: toggle,
        }}
      />
    </div>
  );
}
