"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useWords } from "#use-words";
import { chartOf } from "@/components/chart/chart-of";
import type { ReviewedMove } from "@/lib/protocol/review";
import type { View } from "@/lib/protocol/view";
import { allPoints, formatCell, type Point, pointOf, type Size } from "@/lib/rules";
import { extremeOf, percent, sentences } from "@/lib/words/formats";
import { Board } from "../board/board";
import { shapeOf } from "../board/board-frame";
import { centreOf } from "../board/marks";
import { nameAt } from "../game/narration";
import { useArrowKeys } from "../replay/use-arrow-keys";
import { Button } from "../ui/button";

interface Props {
  readonly view: View;
  readonly moves: readonly ReviewedMove[];
  /** Counted from 1. */
  readonly move: number;
  readonly onChange: (move: number) => void;
}

/** The board as the shooter knew it before one move, with the chance of a ship in every cell. */
export function MoveAnalysis({ view, moves, move, onChange }: Props): ReactNode {
  const t = useWords();
  const [oneSide, setOneSide] = useState(true);
  const section = useRef<HTMLElement>(null);
  const opening = useRef(move);
  // On a phone, a key moment is picked far below the board.
  useEffect(() => {
    if (move !== opening.current) section.current?.scrollIntoView({ block: "nearest" });
  }, [move]);

  const shown = moves[move - 1];
  const isStop = (other: ReviewedMove): boolean => !oneSide || other.seat === shown?.seat;
  const previous = moves.findLastIndex((other, index) => index < move - 1 && isStop(other)) + 1;
  const next = moves.findIndex((other, index) => index >= move && isStop(other)) + 1;
  useArrowKeys(true, (key) => {
    const target = { ArrowLeft: previous, ArrowRight: next }[key];
    if (target) onChange(target);
    return Boolean(target);
  });
  if (!shown) return null;

  const { rules } = view;
  const earlier = moves.slice(0, move - 1).filter((other) => other.seat === shown.seat);
  const chart = chartOf(rules, { fleet: null, shots: earlier.flatMap((other) => other.shots) });
  const chanceAt = ({ row, column }: Point): number | null =>
    shown.chances[row * rules.columns + column] ?? null;
  const inWords = (chance: number): string => percent(t, chance, !shown.exact);
  const results = shown.shots.map(({ cell, chance, result }) =>
    t(`review.shot.${result}`, { cell, chance: inWords(chance) }),
  );

  return (
    <section
      ref={section}
      style={shapeOf(rules)}
      className="flex flex-col gap-1.5 [--sea-height:clamp(15rem,100svh-16rem,40rem)] md:col-start-1 md:row-span-2 md:row-start-1"
    >
      <div className="min-h-12 pl-5.5 text-[0.9375rem]" aria-live="polite">
        <h2>
          <b>{t("review.move", { move, name: nameAt(t, view, shown.seat) })}</b>{" "}
          <span className="text-soft">{t(shown.exact ? "review.exact" : "review.estimated")}</span>
        </h2>
        <p className="text-soft">{sentences(...results)}</p>
      </div>
      <div className="fit-board">
        <Board
          label={t("review.chances")}
          chart={{ ...chart, marks: chart.marks.filter((mark) => mark.kind !== "empty") }}
          describe={(point) => (chanceAt(point) === null ? null : inWords(chanceAt(point) ?? 0))}
        >
          <Heat size={rules} move={shown} />
        </Board>
      </div>
      <div className="mt-1 flex flex-wrap items-center gap-x-1.5 pl-5.5">
        <Button
          size="icon"
          aria-label={t("replay.previous")}
          disabled={!previous}
          onClick={() => onChange(previous)}
        >
          <ChevronLeft size={18} />
        </Button>
        <Button
          size="icon"
          aria-label={t("replay.next")}
          disabled={!next}
          onClick={() => onChange(next)}
        >
          <ChevronRight size={18} />
        </Button>
        <input
          type="range"
          aria-label={t("replay.move")}
          min={1}
          max={moves.length}
          value={move}
          onChange={(event) => onChange(event.target.valueAsNumber)}
          className="mx-1 h-10 w-24 flex-1"
        />
        <label className="flex min-h-8 items-center gap-2 text-sm">
          <input
            type="checkbox"
            className="size-5"
            checked={oneSide}
            onChange={(event) => setOneSide(event.target.checked)}
          />
          {t("review.oneSide")}
        </label>
      </div>
    </section>
  );
}

/** One hue, from the sea's own colour up to the likeliest cell, so that the scale stays clean. */
function Heat({ size, move }: { size: Size; move: ReviewedMove }): ReactNode {
  const t = useWords();
  const likeliest = Math.max(...move.chances.map((chance) => chance ?? 0), 0.01);
  return (
    <>
      {allPoints(size).map((point, index) => {
        const chance = move.chances[index];
        if (!chance) return null;
        const extreme = extremeOf(chance);
        const strength = (chance / likeliest) ** 1.5;
        return (
          <g key={formatCell(point)} transform={centreOf(point)}>
            <rect
              x={-19}
              y={-19}
              width={38}
              height={38}
              rx={3}
              fillOpacity={0.05 + 0.95 * strength}
              className="fill-heat"
            />
            <text
              dy={4}
              textAnchor="middle"
              className={`fill-ink font-mono text-[11px] ${strength > 0.8 ? "font-bold" : ""}`}
            >
              {extreme ? t(`review.short.${extreme}`) : percent(t, chance)}
            </text>
          </g>
        );
      })}
      {move.shots.map(({ cell, result }) => (
        <rect
          key={cell}
          transform={centreOf(pointOf(cell))}
          x={-18}
          y={-18}
          width={36}
          height={36}
          rx={5}
          strokeWidth={3}
          strokeDasharray={result === "miss" ? "5 3" : undefined}
          className={`fill-none ${result === "miss" ? "stroke-ink" : "stroke-hit"}`}
        />
      ))}
    </>
  );
}
