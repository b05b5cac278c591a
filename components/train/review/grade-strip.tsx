"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import type { PointerEvent, ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { useArrowKeys } from "@/components/play/replay/use-arrow-keys";
import { Button } from "@/components/ui/button";
import { GRADES, type Grade } from "@/lib/protocol/review";
import type { Rules } from "@/lib/rules";
import { labels } from "@/lib/words/formats";
import { shotName } from "./explain";
import { GRADE_STYLES } from "./overlays";
import type { ShotInPlay } from "./subject";

/** So that colour need not tell the grades apart. */
const HEIGHTS: Readonly<Record<Grade, number>> = { best: 40, good: 29, weak: 18, mistake: 7 };

interface Props {
  readonly rules: Rules;
  readonly shots: readonly ShotInPlay[];
  readonly shown: ShotInPlay;
  readonly onPick: (number: number) => void;
}

/** Every shot's grade as a bar, and the way to step through them. */
export function GradeStrip({ rules, shots, shown, onPick }: Props): ReactNode {
  const t = useTranslator();
  const { number } = shown;
  const counts = Object.fromEntries(
    GRADES.map((grade) => [grade, shots.filter((shot) => shot.grade === grade).length]),
  ) as Record<Grade, number>;
  const goTo = (wanted: number): void => onPick(Math.min(Math.max(wanted, 1), shots.length));

  useArrowKeys(true, (key) => {
    const target = { ArrowLeft: number - 1, ArrowRight: number + 1 }[key];
    if (target !== undefined) goTo(target);
    return target !== undefined;
  });

  function pick({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    goTo(Math.ceil(((clientX - left) / width) * shots.length));
  }

  return (
    <section className="card px-3.5 py-3 md:px-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="eyebrow">{t("coach.everyShot")}</h2>
        <p className="text-[0.8125rem] text-soft">{t("coach.counts", counts)}</p>
      </div>
      <div dir="ltr" className="mt-2 flex items-center gap-2">
        <Button
          size="icon"
          aria-label={t("coach.previous")}
          disabled={number === 1}
          onClick={() => goTo(number - 1)}
        >
          <ChevronLeft size={18} />
        </Button>
        <div className="relative min-w-0 flex-1 rounded outline-offset-2 outline-aim has-focus-visible:outline-2">
          <input
            type="range"
            aria-label={t("coach.everyShot")}
            aria-valuetext={labels(
              shotName(t, rules, number),
              shown.cell,
              t(`coach.grade.${shown.grade}`),
            )}
            min={1}
            max={shots.length}
            value={number}
            onChange={(event) => goTo(event.target.valueAsNumber)}
            className="pointer-events-none absolute inset-0 size-full opacity-0"
          />
          <svg
            aria-hidden="true"
            viewBox={`0 0 ${shots.length} 46`}
            preserveAspectRatio="none"
            className="h-11.5 w-full cursor-pointer forced-color-adjust-none"
            onPointerUp={pick}
          >
            <rect x={number - 1} width={1} height={46} className="fill-ink/15" />
            <rect x={number - 1} y={42} width={1} height={4} className="fill-ink" />
            {shots.map(({ number: key, grade }, index) => (
              <rect
                key={key}
                x={index + 0.1}
                y={40 - HEIGHTS[grade]}
                width={0.8}
                height={HEIGHTS[grade]}
                className={`fill-current ${GRADE_STYLES[grade]}`}
              />
            ))}
          </svg>
        </div>
        <Button
          size="icon"
          aria-label={t("coach.next")}
          disabled={number === shots.length}
          onClick={() => goTo(number + 1)}
        >
          <ChevronRight size={18} />
        </Button>
      </div>
    </section>
  );
}
