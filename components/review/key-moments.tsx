import type { ReactNode } from "react";
import { useWords } from "#use-words";
import type { KeyMoment } from "@/lib/protocol/review";
import type { View } from "@/lib/protocol/view";
import { wordMoment } from "@/lib/words/moments";
import { nameAt } from "../game/narration";

interface Props {
  readonly view: View;
  readonly moments: readonly KeyMoment[];
  readonly move: number;
  readonly onPick: (move: number) => void;
}

export function KeyMoments({ view, moments, move, onPick }: Props): ReactNode {
  const t = useWords();
  if (moments.length === 0) return null;
  return (
    <section aria-label={t("review.keyMoments")} className="card px-4 pt-3 pb-1">
      <h2 className="eyebrow">{t("review.keyMoments")}</h2>
      <ul className="mt-1 divide-y divide-line text-sm">
        {moments.map((moment) => (
          <li key={`${moment.kind} ${moment.seat}`}>
            <button
              type="button"
              aria-current={moment.move === move}
              className="flex w-full gap-2.5 py-1.5 text-left hover:text-aim aria-[current=true]:text-aim"
              onClick={() => onPick(moment.move)}
            >
              <b className="min-w-[3ch] text-right font-mono">{moment.move}</b>{" "}
              <span>
                <b>{nameAt(t, view, moment.seat)}</b> · {wordMoment(t, moment)}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
