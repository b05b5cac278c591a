import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { centreOf } from "@/components/board/drawing/marks";
import type { Grade, ReviewedMove } from "@/lib/protocol/review";
import { allPoints, formatCell, pointOf, type Size } from "@/lib/rules";
import { extremeOf, percent } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";
import type { Prospect } from "./subject";

export const GRADE_STYLES: Readonly<Record<Grade, string>> = {
  best: "text-good",
  good: "text-aim",
  weak: "text-wait",
  mistake: "text-hit",
};

function shortChance(t: Translator, chance: number): string {
  const extreme = extremeOf(chance);
  return extreme ? t(`review.short.${extreme}`) : percent(t, chance);
}

/** One hue, from the sea's own colour up to the likeliest cell, so that the scale stays clean. */
export function Heat({
  size,
  move,
  withNumbers,
}: {
  size: Size;
  move: ReviewedMove;
  withNumbers: boolean;
}): ReactNode {
  const t = useTranslator();
  const likeliest = Math.max(...move.chances.map((chance) => chance ?? 0), 0.01);
  return allPoints(size).map((point, index) => {
    const chance = move.chances[index];
    if (!chance) return null;
    const strength = (chance / likeliest) ** 1.5;
    return (
      <g key={formatCell(point)} transform={centreOf(point)}>
        <rect
          x={-19}
          y={-19}
          width={38}
          height={38}
          rx={3}
          fillOpacity={withNumbers ? 0.05 + 0.95 * strength : 0.6 * strength ** 2}
          className="fill-heat"
        />
        {withNumbers && (
          <text
            dy={4}
            textAnchor="middle"
            className={`fill-ink font-mono text-[11px] ${strength > 0.8 ? "font-bold" : ""}`}
          >
            {shortChance(t, chance)}
          </text>
        )}
      </g>
    );
  });
}

/** A cell and its chance. A shot is round and a suggestion square, so colour need not tell them apart. */
export function Tile({ cell, chance, grade, isShot }: Prospect & { isShot?: boolean }): ReactNode {
  const t = useTranslator();
  return (
    <g
      transform={centreOf(pointOf(cell))}
      data-tile={isShot ? "shot" : "better"}
      className={isShot ? GRADE_STYLES[grade] : GRADE_STYLES.best}
    >
      <rect
        x={-18}
        y={-18}
        width={36}
        height={36}
        rx={isShot ? 18 : 5}
        strokeWidth={3}
        className="fill-card stroke-current"
      />
      <text dy={4.2} textAnchor="middle" className="fill-ink text-[12px] font-bold tracking-tight">
        {shortChance(t, chance)}
      </text>
    </g>
  );
}
