"use client";

import { type ComponentProps, type ReactNode, useId } from "react";
import { Board, tabStopIn } from "@/components/board/board";
import type { Chart } from "@/components/board/chart";
import type { Problem } from "@/lib/protocol/errors";
import { FireButton } from "./fire-button";
import { NudgePad } from "./nudge-pad";
import { type Shooter, useAiming } from "./use-aiming";

export interface TargetParts {
  readonly board: ReactNode;
  /** The fire button, and on a large board the arrows. Null when nobody is shooting. */
  readonly controls: ReactNode;
  /** Why the last shot was refused. */
  readonly problem: Problem | null;
}

interface Props extends Pick<ComponentProps<typeof Board>, "describe"> {
  readonly label: string;
  readonly chart: Chart;
  /** Null leaves the same board in place, only for reading. */
  readonly shooter: Shooter | null;
  /** Drawn over the sea, in its units. */
  readonly overlay?: ReactNode;
  /** Lays the parts out. */
  readonly children: (parts: TargetParts) => ReactNode;
}

const NOBODY: Shooter = {
  id: "",
  tried: [],
  needed: 0,
  mayFire: false,
  asOf: "",
  fire: async () => null,
};

/** Aiming and firing at one board, by mouse, touch and keyboard. */
export function TargetBoard({
  label,
  chart,
  shooter,
  describe,
  overlay,
  children,
}: Props): ReactNode {
  const id = useId();
  const aiming = useAiming(chart, shooter ?? NOBODY);
  const focusBoard = (): void => tabStopIn(document.getElementById(id))?.focus();
  return children({
    board: (
      <Board
        id={id}
        label={label}
        chart={chart}
        picking={shooter ? aiming : undefined}
        describe={describe}
      >
        {overlay}
      </Board>
    ),
    controls: shooter && (
      <>
        <FireButton aiming={aiming} focusBoard={focusBoard} />
        <NudgePad aiming={aiming} size={chart} />
      </>
    ),
    problem: shooter && aiming.problem,
  });
}
