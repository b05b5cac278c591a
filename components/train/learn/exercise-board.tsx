"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { SoloLayout } from "@/components/board/aiming/solo-layout";
import { TargetBoard } from "@/components/board/aiming/target-board";
import { Clue } from "@/components/board/display/clue";
import { displayOf } from "@/components/board/display/display-of";
import { FleetList } from "@/components/board/display/fleet-list";
import { centreOf } from "@/components/board/drawing/marks";
import { describeLastTurn } from "@/components/train/hunt/hunt-words";
import { playImpactOf } from "@/lib/client/sounds";
import type { Hunt, Move } from "@/lib/rules";
import {
  cellsInFleet,
  fleetStatus,
  formatCell,
  formatFleet,
  type Point,
  pointsAimedAt,
  recordShip,
  shotsShownIn,
  untriedPoints,
} from "@/lib/rules";
import { decimal, sentences } from "@/lib/words/formats";
import { shipName } from "@/lib/words/names";
import { type Exercise, fireIn, isDone, type Objection, waysAcross } from "./exercises";
import { type LessonProps, OnwardButtons } from "./lesson-parts";

interface Props extends Omit<LessonProps, "onDone"> {
  readonly exercise: Exercise;
  readonly hunt: Hunt;
  /** For a pick that met no objection. */
  readonly onFire: (point: Point) => void;
}

export function ExerciseBoard({ title, lead, exercise, hunt, onFire, onward }: Props): ReactNode {
  const t = useTranslator();
  const { name, start, goal } = exercise;
  const { rules } = start;
  const [refused, setRefused] = useState<{
    objection: Objection;
    point: Point;
    count: number;
  } | null>(null);
  const id = `lesson-${name}-${formatFleet(start.board.ships)}`;
  const { shots, turns } = shotsShownIn(hunt);
  const last = hunt.moves.length > start.moves.length ? shots.at(-1) : undefined;
  const done = isDone(exercise, hunt);
  const facts = { ship: shipName(t, rules.fleet[0]?.name ?? ""), length: cellsInFleet(rules) };

  async function fire(move: Move): Promise<null> {
    const [point] = pointsAimedAt(move);
    if (!point) return null;
    const objection = exercise.objection?.(hunt, point);
    setRefused(objection ? { objection, point, count: (refused?.count ?? 0) + 1 } : null);
    if (objection) return null;
    playImpactOf(shotsShownIn(fireIn(exercise, hunt, point)).turns.at(-1));
    onFire(point);
    return null;
  }

  function feedback(): string | undefined {
    if (!refused) return last && describeLastTurn(t, { shots, turns });
    const { objection, point } = refused;
    return t(`learn.objection.${objection}`, {
      ...facts,
      cell: formatCell(point),
      ways: waysAcross(hunt, point),
    });
  }

  // Nobody is left stuck: after two wrong picks, a right one is pointed out.
  const hint =
    refused &&
    refused.count >= 2 &&
    untriedPoints(rules, hunt.tracking).find((point) => !exercise.objection?.(hunt, point));
  const countsWays = done && goal === "one shot";
  const shooter = {
    id,
    tried: shots.map((shot) => shot.cell),
    needed: 1,
    mayFire: true,
    asOf: "",
    fire,
  };
  const display = displayOf(
    rules,
    countsWays
      ? { fleet: null, shots: shots.slice(0, -1) }
      : {
          fleet: done ? hunt.board.ships.map(recordShip) : null,
          shots: done ? hunt.moves.flatMap((move) => move.shots) : shots,
          turns,
          latest: last ? 1 : 0,
          survivors: "revealed",
        },
  );
  const overlay = (
    <>
      {hint && <Clue cell={formatCell(hint)} />}
      {countsWays && last && <Clue cell={last.cell} />}
      {countsWays &&
        untriedPoints(rules, start.tracking).map((point) => (
          <text
            key={formatCell(point)}
            transform={centreOf(point)}
            dy={4.5}
            textAnchor="middle"
            className="fill-ink text-[13px] font-semibold"
          >
            {decimal(t, waysAcross(start, point))}
          </text>
        ))}
    </>
  );
  const describe = (point: Point): string | null =>
    countsWays ? t("learn.ways", { ways: waysAcross(start, point) }) : null;

  return (
    <TargetBoard
      label={t("hunt.waters")}
      display={display}
      shooter={done ? null : shooter}
      overlay={overlay}
      describe={describe}
    >
      {({ board, controls }) => (
        <SoloLayout size={rules} title={title} lead={lead} board={board} wordy>
          <div
            role="status"
            aria-atomic="false"
            className="card min-h-24 px-3.5 py-2.5 text-[0.9375rem]/snug lg:text-base"
          >
            <p className={refused ? "max-lg:hidden" : ""}>
              {t(`learn.exercise.${name}.${done ? "moral" : "task"}`, facts)}
            </p>
            <p className={`font-semibold lg:mt-2 ${refused ? "text-danger" : ""}`}>
              {!countsWays &&
                sentences(feedback(), hint && t("learn.hint", { cell: formatCell(hint) }))}
            </p>
          </div>
          {controls}
          {done && <OnwardButtons>{onward}</OnwardButtons>}
          <FleetList
            label={t("fleet.label")}
            ships={fleetStatus(rules, shots)}
            className="text-base lg:text-2xl"
          />
        </SoloLayout>
      )}
    </TargetBoard>
  );
}
