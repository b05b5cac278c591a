"use client";

import { type ReactNode, useId, useState } from "react";
import { useWords } from "#use-words";
import { TargetBoard } from "@/components/aiming/target-board";
import type { Shooter } from "@/components/aiming/use-aiming";
import { shapeOf } from "@/components/board/board-frame";
import { Reticle } from "@/components/board/marks";
import { chartOf } from "@/components/chart/chart-of";
import { Choice } from "@/components/ui/choice";
import {
  type Cell,
  formatCell,
  type Point,
  pointOf,
  type Rules,
  type ShipRecord,
} from "@/lib/rules";
import { factsOf, percent } from "@/lib/words/formats";
import { Clue, Heat, Tile } from "./overlays";
import { betterCells, prospectAt, type ShotInPlay } from "./subject";

const LAYERS = ["best", "chances", "ships"] as const;

interface Props {
  readonly rules: Rules;
  readonly shot: ShotInPlay;
  /** The fleet that was fired at. */
  readonly fleet: readonly ShipRecord[] | null;
  /** The cells tried so far in place of this shot, or null unless it is being tried again. */
  readonly tries: readonly Cell[] | null;
  readonly onTry: (cell: Cell) => void;
}

/** The board as the shooter knew it before one shot. While that is tried again, it gives no hint. */
export function Position({ rules, shot, fleet, tries, onTry }: Props): ReactNode {
  const t = useWords();
  const [layer, setLayer] = useState<(typeof LAYERS)[number]>("best");
  // The answer to a retry is its better cells.
  if (tries && layer !== "best") setLayer("best");
  const attempt = useId();
  const { move, earlier } = shot;
  const showsShips = layer === "ships" && !tries;
  const chart = chartOf(rules, {
    fleet: showsShips ? fleet : null,
    shots: earlier,
    survivors: "revealed",
  });
  const better = betterCells(rules, shot);
  const others = move.shots.filter(({ cell }) => cell !== shot.cell).map(({ cell }) => cell);

  const shooter: Shooter | null = tries && {
    id: `${attempt}-${shot.number}`,
    tried: [...earlier.map(({ cell }) => cell), ...others, ...tries],
    needed: 1,
    mayFire: true,
    asOf: "",
    async fire(points) {
      for (const point of points) onTry(formatCell(point));
      return null;
    },
  };

  function describe(point: Point): string | null {
    const cell = formatCell(point);
    if (earlier.some((each) => each.cell === cell)) return null;
    const { chance, grade } = prospectAt(rules, move, cell);
    if (others.includes(cell)) return t("coach.sameVolley");
    if (tries) return tries.includes(cell) ? t(`coach.grade.${grade}`) : null;
    return factsOf(t, [
      percent(t, chance, !move.exact),
      cell === shot.cell && t("coach.thisShot"),
      better.some((each) => each.cell === cell) && t("coach.betterCell"),
    ]);
  }

  const hints = (
    <>
      {!showsShips && <Heat size={rules} move={move} withNumbers={layer === "chances"} />}
      {!showsShips && better.map((each) => <Tile key={each.cell} {...each} />)}
      {!showsShips && shot.fault?.clues.map((cell) => <Clue key={cell} cell={cell} />)}
      <Tile cell={shot.cell} chance={shot.chance} grade={shot.grade} isShot />
    </>
  );
  const overlay = (
    <>
      {tries?.map((cell) => <Tile key={cell} {...prospectAt(rules, move, cell)} isShot />) ?? hints}
      {others.map((cell) => (
        <Reticle key={cell} point={pointOf(cell)} className="opacity-50" />
      ))}
    </>
  );

  return (
    <TargetBoard
      label={t("coach.board")}
      chart={chart}
      shooter={shooter}
      describe={describe}
      overlay={overlay}
    >
      {({ board, controls }) => (
        <div
          style={shapeOf(rules)}
          className="mx-auto flex flex-col items-center gap-2  [--sea-height:clamp(15rem,100svh-25rem,30rem)] md:[--sea-height:clamp(15rem,100svh-10.5rem,44rem)]"
        >
          <div className="fit-board">{board}</div>{" "}
          <div className="flex min-h-9 w-full flex-col gap-1 [&_fieldset]:self-center max-sm:[&_.chip]:px-2.5 max-sm:[&_.chip]:text-[0.8125rem]">
            {controls ?? (
              <Choice
                legend={t("coach.show")}
                hideLegend
                options={LAYERS.map((value) => ({ value, label: t(`coach.layer.${value}`) }))}
                value={layer}
                onChange={setLayer}
              />
            )}
          </div>
        </div>
      )}
    </TargetBoard>
  );
}
