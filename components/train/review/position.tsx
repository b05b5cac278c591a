"use client";

import { type ReactNode, useId, useState } from "react";
import { useTranslator } from "#use-translator";
import { TargetBoard } from "@/components/board/aiming/target-board";
import type { Shooter } from "@/components/board/aiming/use-aiming";
import { Clue } from "@/components/board/display/clue";
import { displayOf } from "@/components/board/display/display-of";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { Reticle } from "@/components/board/drawing/marks";
import { Reach } from "@/components/board/weapons/reach";
import { torpedoesThrough } from "@/components/board/weapons/use-arming";
import { Choice } from "@/components/ui/choice";
import { gradeAt } from "@/lib/protocol/review";
import {
  allPoints,
  areaOf,
  type Cell,
  formatCell,
  isLand,
  type Point,
  pointOf,
  pointsAimedAt,
  type Rules,
  readWeaponMove,
  type ShipRecord,
  samePoint,
  type WeaponMove,
  type WeaponMoveRecord,
} from "@/lib/rules";
import { factsOf, percent } from "@/lib/words/formats";
import { DeducedMarks, deductionAt } from "./deductions";
import { GRADE_STYLES, Heat, Tile } from "./overlays";
import { betterCells, prospectAt, type ShotInPlay } from "./subject";

const LAYERS = ["best", "chances", "ships"] as const;

interface Props {
  readonly rules: Rules;
  readonly shot: ShotInPlay;
  /** The fleet that was fired at. */
  readonly fleet: readonly ShipRecord[] | null;
  /** A weapon that could have been used in its place. */
  readonly advice: WeaponMoveRecord | undefined;
  /** The cells tried so far in place of this shot, or null unless it is being tried again. */
  readonly tries: readonly Cell[] | null;
  readonly onTry: (cell: Cell) => void;
}

/** The board as the shooter knew it before one shot. While that is tried again, it gives no hint. */
export function Position({ rules, shot, fleet, advice, tries, onTry }: Props): ReactNode {
  const t = useTranslator();
  const [layer, setLayer] = useState<(typeof LAYERS)[number]>("best");
  // The answer to a retry is its better cells.
  if (tries && layer !== "best") setLayer("best");
  const attempt = useId();
  const { move, earlier, turns, sightings } = shot;
  const { weapon, verdict } = move;
  const showsShips = layer === "ships" && !tries;
  const display = displayOf(rules, {
    fleet: showsShips ? fleet : null,
    shots: earlier,
    turns,
    sightings,
    survivors: "revealed",
  });
  const better = betterCells(rules, shot);
  const others = weapon
    ? []
    : move.shots.filter(({ cell }) => cell !== shot.cell).map(({ cell }) => cell);
  const closed = allPoints(rules)
    .filter((_, index) => !gradeAt(move, index))
    .map(formatCell);
  const suggested = advice ?? (verdict?.grade === "best" ? undefined : verdict?.best);

  const used = weapon && readWeaponMove({ weapon, cell: shot.cell, direction: move.direction });
  const isIn = (strike: WeaponMove | undefined, point: Point): boolean =>
    Boolean(strike && areaOf(rules, strike).some((each) => samePoint(each, point)));

  function reachOf(strike: WeaponMove, className: string): ReactNode {
    return (
      <Reach
        size={rules}
        strike={strike}
        className={className}
        isUntried={(point) => earlier.every(({ cell }) => cell !== formatCell(point))}
      />
    );
  }

  function triesSoFar(cells: readonly Cell[]): ReactNode {
    const last = cells.at(-1);
    if (!weapon || !last)
      return cells.map((cell) => <Tile key={cell} {...prospectAt(rules, move, cell)} isShot />);
    const point = pointOf(last);
    const [strike = { weapon, point }] = weapon === "torpedo" ? torpedoesThrough(rules, point) : [];
    return reachOf(strike, GRADE_STYLES[prospectAt(rules, move, last).grade]);
  }

  const shooter: Shooter | null = tries && {
    id: `${attempt}-${shot.number}`,
    tried: [...closed, ...others, ...tries],
    needed: 1,
    mayFire: true,
    asOf: "",
    async fire(tried) {
      for (const point of pointsAimedAt(tried)) onTry(formatCell(point));
      return null;
    },
  };

  function describe(point: Point): string | null {
    const cell = formatCell(point);
    const worked = tries ? null : deductionAt(move, cell);
    if (earlier.some((each) => each.cell === cell) || isLand(rules, point))
      return worked && t(`coach.deduced.${worked}`);
    const { chance, grade } = prospectAt(rules, move, cell);
    if (others.includes(cell)) return t("coach.sameVolley");
    if (tries) return tries.includes(cell) ? t(`coach.grade.${grade}`) : null;
    return factsOf(t, [
      percent(t, chance, !move.exact),
      (used ? isIn(used, point) : cell === shot.cell) && t("coach.thisShot"),
      isIn(suggested && readWeaponMove(suggested), point) && t("coach.weapon.betterPlace"),
      better.some((each) => each.cell === cell) && t("coach.betterCell"),
    ]);
  }

  const hints = (
    <>
      {!showsShips && <Heat size={rules} move={move} withNumbers={layer === "chances"} />}
      {!showsShips && <DeducedMarks move={move} />}
      {!showsShips && better.map((each) => <Tile key={each.cell} {...each} />)}
      {!showsShips && shot.fault?.clues.map((cell) => <Clue key={cell} cell={cell} />)}
      {!showsShips &&
        suggested &&
        reachOf(readWeaponMove(suggested), `${GRADE_STYLES.best} [stroke-dasharray:5_4]`)}
      {used ? (
        reachOf(used, GRADE_STYLES[shot.grade])
      ) : (
        <Tile cell={shot.cell} chance={shot.chance} grade={shot.grade} isShot />
      )}
    </>
  );
  const overlay = (
    <>
      {tries ? triesSoFar(tries) : hints}
      {others.map((cell) => (
        <Reticle key={cell} point={pointOf(cell)} className="opacity-50" />
      ))}
    </>
  );

  return (
    <TargetBoard
      label={t("coach.board")}
      display={display}
      shooter={shooter}
      describe={describe}
      overlay={overlay}
    >
      {({ board, controls }) => (
        <div
          style={shapeOf(rules)}
          className="mx-auto flex flex-col items-center gap-2 [--sea-height:clamp(15rem,100svh-26rem,30rem)] wide:[--sea-height:clamp(12rem,100svh-13rem,44rem)]"
        >
          <div className="fit-board">{board}</div>{" "}
          <div className="flex min-h-9 w-full flex-col gap-1 [&_fieldset]:self-center max-md:[&_.chip]:px-2.5 max-md:[&_.chip]:text-[0.8125rem]">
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
