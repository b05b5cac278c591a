import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { nameTag } from "@/components/ui/player-name";
import type { KeyMoment } from "@/lib/protocol/review";
import type { Cell } from "@/lib/rules";
import { wordMoment } from "@/lib/words/moments";
import type { ReviewSubject } from "./subject";

interface Props {
  readonly players: ReviewSubject["players"];
  readonly moments: readonly KeyMoment[];
  readonly move: number;
  readonly onPick: (move: number, cell?: Cell) => void;
}

export function KeyMoments({ players, moments, move, onPick }: Props): ReactNode {
  const t = useTranslator();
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
              className="flex w-full gap-2.5 py-1.5 text-start hover:text-aim aria-[current=true]:text-aim"
              onClick={() =>
                onPick(moment.move, moment.kind === "lead" ? undefined : moment.params.cell)
              }
            >
              <span>
                {" "}
                {nameTag(players[moment.seat])()} · {wordMoment(t, moment)}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
