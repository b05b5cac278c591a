import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { View } from "@/lib/protocol/view";
import { atSeat, isTable, rivalOf, seriesAfter } from "@/lib/rules";
import { labels } from "@/lib/words/formats";
import { nameAt } from "./narration";

/** The running score of a run of rematches, this game included. */
export function SeriesScore({ view }: { view: View }): ReactNode {
  const t = useTranslator();
  if (!view.series) return null;
  const wins = seriesAfter(view.series, view);
  if (isTable(view))
    return (
      <p className="text-center text-sm text-soft">
        {t("table.series", {
          wins: labels(...wins.map((count, seat) => `${nameAt(t, view, seat)}: ${count}`)),
        })}
      </p>
    );
  const near = view.seat ?? 0;
  const far = rivalOf(view, near);
  return (
    <p className="text-center text-sm text-soft">
      {t.rich("rematch.series", {
        near: view.seat === null ? nameAt(t, view, near) : t("common.you"),
        far: nameAt(t, view, far),
        nearWins: atSeat(wins, near),
        farWins: atSeat(wins, far),
        score: (score) => <b className="font-mono whitespace-nowrap text-ink">{score}</b>,
      })}
    </p>
  );
}
