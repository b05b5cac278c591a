"use client";

import { RotateCw } from "lucide-react";
import dynamic from "next/dynamic";
import { type ComponentProps, type ReactNode, useId } from "react";
import { useTranslator } from "#use-translator";
import type { Picking } from "@/components/board/drawing/board";
import { Board, tabStopIn } from "@/components/board/drawing/board";
import type { BoardDisplay } from "@/components/board/drawing/board-display";
import { Reach } from "@/components/board/weapons/reach";
import { Button } from "@/components/ui/button";
import type { Problem } from "@/lib/protocol/errors";
import { formatCell, type Point, type Weapon } from "@/lib/rules";
import { factsOf } from "@/lib/words/formats";
import { FireButton } from "./fire-button";
import { NudgePad } from "./nudge-pad";
import { type Shooter, useAiming } from "./use-aiming";
import { usePencil } from "./use-pencil";

const WeaponBar = dynamic(() => import("../weapons/weapon-bar").then((module) => module.WeaponBar));

export interface TargetParts {
  readonly board: ReactNode;
  /** The fire button, and on a large board the arrows. Null when nobody is shooting. */
  readonly controls: ReactNode;
  /** Why the last shot was refused. */
  readonly problem: Problem | null;
  /** The weapon that has been taken up. */
  readonly weapon: Weapon | null;
}

interface Props extends Pick<ComponentProps<typeof Board>, "describe"> {
  readonly label: string;
  readonly display: BoardDisplay;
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
  display,
  shooter,
  describe,
  overlay,
  children,
}: Props): ReactNode {
  const t = useTranslator();
  const id = useId();
  const aiming = useAiming(display, shooter ?? NOBODY);
  const focusBoard = (): void => tabStopIn(document.getElementById(id))?.focus();
  const { weapon, strikeAt, aim, turn } = aiming.arming;
  const pencilParts = usePencil(shooter?.id ?? "", display);
  const pencil = shooter && pencilParts;
  const picking: Picking = {
    ...aiming,
    preview,
    objection: weapon && !pencil?.isHeld ? t("weapons.reachesNothing") : undefined,
    ...pencil?.picking,
    shortcuts: { ...pencil?.picking.shortcuts, R: turn },
  };

  function preview(point: Point): ReactNode {
    const strike = strikeAt(point);
    return (
      strike && (
        <Reach
          size={display}
          strike={strike}
          isUntried={(each) => !shooter?.tried.includes(formatCell(each))}
        />
      )
    );
  }

  return children({
    weapon,
    board: (
      <Board
        id={id}
        label={label}
        display={display}
        picking={shooter ? picking : undefined}
        describe={(point) => factsOf(t, [describe?.(point), pencil?.describe(point)])}
      >
        {pencil?.drawing}
        {overlay}
        {aim && preview(aim)}
      </Board>
    ),
    controls: shooter && (
      <>
        <div className="flex gap-1">
          <FireButton aiming={aiming} isNoting={pencil?.isHeld ?? false} focusBoard={focusBoard} />
          {turn && (
            <Button
              size="icon"
              className="h-auto!"
              aria-label={t("weapons.turn")}
              title={t("weapons.turn")}
              aria-keyshortcuts="R"
              onClick={turn}
            >
              <RotateCw size={18} />
            </Button>
          )}
          {pencil?.button}
        </div>
        {shooter.arms && (
          <WeaponBar arms={shooter.arms} arming={aiming.arming} focusBoard={focusBoard} />
        )}
        <NudgePad aiming={aiming} size={display} />
      </>
    ),
    problem: shooter && aiming.problem,
  });
}
