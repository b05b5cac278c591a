"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { NOTE_SHAPES } from "@/components/board/aiming/use-pencil";
import { centreOf } from "@/components/board/drawing/marks";
import type { ReviewedMove } from "@/lib/protocol/review";
import type { Cell } from "@/lib/rules";
import { pointOf } from "@/lib/rules";
import { listOf, sentences } from "@/lib/words/formats";
import type { ShotInPlay } from "./subject";

const KINDS = ["hits", "misses", "sure"] as const;

/** What an earlier shot of unknown result could have been worked out to be, before a move. */
export function deductionAt({ deduced }: ReviewedMove, cell: Cell): "hit" | "miss" | null {
  if (deduced?.hits.includes(cell)) return "hit";
  return deduced?.misses.includes(cell) ? "miss" : null;
}

/** The pencil notes that a perfect player would have made. */
export function DeducedMarks({ move: { deduced } }: { move: ReviewedMove }): ReactNode {
  return KINDS.flatMap((kind) =>
    deduced?.[kind].map((cell) => (
      <g key={cell} transform={centreOf(pointOf(cell))}>
        {NOTE_SHAPES[kind === "misses" ? "water" : "ship"]}
      </g>
    )),
  );
}

interface Props {
  readonly shots: readonly ShotInPlay[];
  readonly shown: ShotInPlay;
  readonly onPick: (move: number) => void;
}

/** Each thing that the counts settled, at the first turn on which they did. */
export function Deductions({ shots, shown, onPick }: Props): ReactNode {
  const t = useTranslator();
  const turns = shots.filter((shot, index) => shot.moveNumber !== shots[index - 1]?.moveNumber);
  const known = new Set<Cell>();
  const rows = turns.flatMap(({ move, moveNumber }, index) => {
    const news = KINDS.map((kind) => {
      const cells = move.deduced?.[kind].filter((cell) => !known.has(cell)) ?? [];
      for (const cell of cells) known.add(cell);
      return cells.length > 0 && t(`coach.deduced.${kind}`, { cells: listOf(t, cells) });
    });
    return news.some(Boolean) ? { moveNumber, turn: index, text: sentences(...news) } : [];
  });
  return (
    <section aria-label={t("coach.deduced.title")} className="card px-3.5 py-3 md:px-4">
      <h2 className="eyebrow">{t("coach.deduced.title")}</h2>
      <p className="mt-1 text-sm text-soft">
        {t(rows.length > 0 ? "coach.deduced.lead" : "coach.deduced.none")}
      </p>
      <ol className="-mx-1.5 mt-1">
        {rows.map(({ moveNumber, turn, text }) => (
          <li key={moveNumber}>
            <button
              type="button"
              aria-current={moveNumber === shown.moveNumber}
              className="w-full rounded px-1.5 py-1 text-start text-sm ring-aim ring-inset hover:bg-ink/5 aria-[current=true]:ring-1"
              onClick={() => onPick(moveNumber)}
            >
              <b className="block">{t("coach.deduced.after", { turn })}</b> {text}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
