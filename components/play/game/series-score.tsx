import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { View } from "@/lib/protocol/view";
import { otherSeat, seriesAfter } from "@/lib/rules";
import { nameAt } from "./narration";

/** The running score of a run of rematches, this game included. */
export function SeriesScore({ view }: { view: View }): ReactNode {
  const t = useTranslator();
  if (!view.series) return null;
  const near = view.seat ?? 0;
  const far = otherSeat(near);
  const wins = seriesAfter(view.series, view);
  return (
    <p className="text-center text-sm text-soft">
      {t.rich("rematch.series", {
        near: view.seat === null ? nameAt(t, view, near) : t("common.you"),
        far: nameAt(t, view, far),
        nearWins: wins[near],
        farWins: wins[far],
        score: (score) => <b className="font-mono whitespace-nowrap text-ink">{score}</b>,
      })}
    </p>
  );
}
