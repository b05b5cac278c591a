"use client";

import { Check, Circle } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { SoloLayout } from "@/components/board/aiming/solo-layout";
import { displayOfLayout } from "@/components/board/display/display-of";
import { Board } from "@/components/board/drawing/board";
import { FleetEditor } from "@/components/board/placement/fleet-editor";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useStrayFocus } from "@/lib/client/use-stray-focus";
import type { Placement } from "@/lib/rules";
import {
  boundsOf,
  bowOf,
  isRefusal,
  PRESETS,
  parseFleet,
  placeFleet,
  placeShip,
  type ShipPosition,
  sternOf,
} from "@/lib/rules";
import { type LessonProps, OnwardButtons } from "./lesson-parts";
import { useLessonPlace } from "./use-lesson-place";

const RULES = PRESETS.skirmish;
const HUDDLE: readonly Placement[] = parseFleet("C2-C5 D3-D5 E3-E4") ?? [];
const START = { layout: HUDDLE, isFinished: false };

function isOnEdge(position: ShipPosition): boolean {
  const { top, left, bottom, right } = boundsOf(position.points);
  return top === 0 || left === 0 || bottom === RULES.rows - 1 || right === RULES.columns - 1;
}

function goalsMetBy(
  layout: readonly ShipPosition[],
): Record<"apart" | "edge" | "inside" | "bothWays", boolean> {
  return {
    apart: !isRefusal(placeFleet({ ...RULES, spacing: "corners" }, layout)),
    edge: layout.some(isOnEdge),
    inside: !layout.every(isOnEdge),
    bothWays:
      new Set(layout.map((position) => sternOf(position).row === bowOf(position).row)).size === 2,
  };
}

const GOALS = ["apart", "edge", "inside", "bothWays"] as const;

export function HidingLesson({ title, lead, onDone, onward }: LessonProps): ReactNode {
  const t = useTranslator();
  const [{ layout: placements, isFinished: done }, setPlace] = useLessonPlace("hiding", START);
  const layout: ShipPosition[] = RULES.fleet.map((kind, index) =>
    placeShip(kind, placements[index] as Placement),
  );
  const [selected, setSelected] = useState<number | null>(null);
  const editor = useRef<HTMLDivElement>(null);
  useStrayFocus(useHydrated() ? "arranging" : null, () => editor.current?.querySelector("button"));
  const met = goalsMetBy(layout);

  function move(index: number, position: ShipPosition): void {
    setSelected(index);
    setPlace({ layout: layout.with(index, position), isFinished: false });
  }

  function finish(): void {
    setPlace({ layout, isFinished: true });
    onDone();
  }

  const board = done ? (
    <Board label={t("learn.yourFleet")} display={displayOfLayout(RULES, layout)} />
  ) : (
    <div ref={editor}>
      <FleetEditor rules={RULES} layout={layout} selected={selected} onChange={move} />
    </div>
  );
  return (
    <SoloLayout size={RULES} title={title} lead={lead} board={board} wordy>
      <div aria-live="polite" className="card px-3.5 py-2.5 text-sm/snug lg:text-base">
        <p>{done ? t("learn.hidden") : t("learn.hide")}</p>
        <ul className="checklist mt-1.5 flex flex-col gap-1">
          {GOALS.map((goal) => (
            <li key={goal} className="flex items-start gap-2">
              {met[goal] ? (
                <Check size={18} className="shrink-0 text-good" />
              ) : (
                <Circle size={18} className="shrink-0 text-soft" />
              )}
              <span>
                {t(`learn.goal.${goal}`)}{" "}
                <span className="sr-only">{met[goal] ? t("learn.done") : t("learn.notYet")}</span>
              </span>
            </li>
          ))}
        </ul>
      </div>
      {done ? (
        <OnwardButtons>{onward}</OnwardButtons>
      ) : (
        <Button tone="primary" disabled={!GOALS.every((goal) => met[goal])} onClick={finish}>
          {t("learn.ready")}
        </Button>
      )}
    </SoloLayout>
  );
}
