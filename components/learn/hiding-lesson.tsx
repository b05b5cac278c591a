"use client";

import { Check, Circle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#use-words";
import { SoloLayout } from "@/components/aiming/solo-layout";
import { Board } from "@/components/board/board";
import { chartOfLayout } from "@/components/chart/chart-of";
import { FleetEditor } from "@/components/placement/fleet-editor";
import { Button } from "@/components/ui/button";
import {
  bowOf,
  extentOf,
  type Hull,
  isRefusal,
  PRESETS,
  parseFleet,
  placeFleet,
} from "@/lib/rules";
import { type LessonProps, OnwardButtons } from "./lesson-parts";

const RULES = PRESETS.skirmish;
const HUDDLE = parseFleet("C2-C5 D3-D5 E3-E4") ?? [];

function isOnEdge(hull: Hull): boolean {
  const { top, left, bottom, right } = extentOf(hull);
  return top === 0 || left === 0 || bottom === RULES.rows - 1 || right === RULES.columns - 1;
}

function goalsMetBy(
  layout: readonly Hull[],
): Record<"apart" | "edge" | "inside" | "bothWays", boolean> {
  return {
    apart: !isRefusal(placeFleet({ ...RULES, spacing: "corners" }, layout)),
    edge: layout.some(isOnEdge),
    inside: !layout.every(isOnEdge),
    bothWays: new Set(layout.map((hull) => hull.at.row === bowOf(hull).row)).size === 2,
  };
}

const GOALS = ["apart", "edge", "inside", "bothWays"] as const;

export function HidingLesson({ title, lead, onDone, onward }: LessonProps): ReactNode {
  const t = useWords();
  const [layout, setLayout] = useState<readonly Hull[]>(HUDDLE);
  const [selected, setSelected] = useState<number | null>(null);
  const [done, setDone] = useState(false);
  const met = goalsMetBy(layout);

  function move(index: number, hull: Hull): void {
    setSelected(index);
    setLayout(layout.with(index, hull));
  }

  function finish(): void {
    setDone(true);
    onDone();
  }

  const board = done ? (
    <Board label={t("learn.yourFleet")} chart={chartOfLayout(RULES, layout)} />
  ) : (
    <FleetEditor rules={RULES} layout={layout} selected={selected} onChange={move} />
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
