import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { Daily, Score } from "@/lib/server/features/hunts/schemas";

/** Each bar is this many scores wide. The first and the last take in all that lie beyond them. */
const STEP = 5;
const STARTS = [25, 30, 35, 40, 45, 50, 55, 60, 65, 70];

function barOf(shots: number): number {
  return Math.max(
    STARTS.findLastIndex((start) => start <= shots),
    0,
  );
}

function totalOf(scores: readonly Score[]): number {
  return scores.reduce((sum, { hunts }) => sum + hunts, 0);
}

/** From 0 to 1, for each bar. */
function heightsOf(scores: readonly Score[]): number[] {
  const counts = STARTS.map((_, bar) =>
    totalOf(scores.filter(({ shots }) => barOf(shots) === bar)),
  );
  return counts.map((count) => count / Math.max(...counts, 1));
}

/** Everyone's scores as bars, over an outline of Admiral's, so that one player has something to stand beside. */
export function ScoreSpread({
  daily: { scores, admiralScores },
  shots,
}: {
  daily: Daily;
  shots: number;
}): ReactNode {
  const t = useTranslator();
  const players = Math.max(totalOf(scores), 1);
  const [people, admiral] = [heightsOf(scores), heightsOf(admiralScores)];
  const rank = 1 + totalOf(scores.filter((score) => score.shots < shots));
  const share =
    totalOf(admiralScores.filter((score) => score.shots > shots)) / totalOf(admiralScores);
  const alone = share >= 0.01 && t("daily.beatAdmiral", { share });
  const standing = players > 1 ? t("daily.rank", { rank }) : alone;

  return (
    <section aria-label={t("daily.scores")} className="card px-3.5 py-2.5">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="eyebrow">{t("daily.players", { players })}</h2>
        <p className="text-[0.8125rem]">{standing}</p>
      </div>
      <div
        aria-hidden="true"
        dir="ltr"
        className="mt-1.5 grid grid-cols-10 gap-x-1 text-center text-[0.6875rem] text-soft forced-color-adjust-none"
      >
        {STARTS.map((start, bar) => (
          <div key={start} className="relative h-16 *:absolute *:bottom-0 *:rounded-t">
            <span
              className="inset-x-0 border border-b-0 border-dashed border-hull"
              style={{ height: `${100 * (admiral[bar] ?? 0)}%` }}
            />
            <span
              className={`inset-x-[3px] ${bar === barOf(shots) ? "min-h-1 bg-aim" : "bg-grid"}`}
              style={{ height: `${96 * (people[bar] ?? 0)}%` }}
            />
          </div>
        ))}
        {STARTS.map((start, bar) => (
          <span
            key={start}
            className={`overflow-hidden border-t border-line whitespace-nowrap ${bar === barOf(shots) ? "font-bold text-ink" : ""}`}
          >
            {bar === 0
              ? t("daily.under", { shots: start + STEP })
              : t("daily.from", { shots: start })}
          </span>
        ))}
      </div>
      <p className="text-xs text-soft">{t("daily.outline")}</p>
    </section>
  );
}
