import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { againstPar, huntName } from "@/components/train/hunt/hunt-words";
import { Figures } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import type { HuntRecord } from "@/lib/server/features/hunts/protocol";
import type { PuzzleRecord } from "@/lib/server/features/puzzles/protocol";
import { decimal, labels, signed } from "@/lib/words/formats";
import { ByStreak } from "./by-streak";
import { LineChart } from "./line-chart";

export function HuntsCard({
  record: { run, finished, againstPar: mean, latest },
}: {
  record: HuntRecord;
}): ReactNode {
  const t = useTranslator();
  if (latest.length === 0) return null;
  const title = t("profile.hunts");
  const figuresWith = (days: number): ReactNode => (
    <Figures
      className="my-2"
      figures={[
        {
          label: t("hunt.daysInARow", { days }),
          value: decimal(t, days),
          note: t("profile.bestStreak", { days: run.best }),
        },
        { label: t("profile.huntsFinished"), value: decimal(t, finished) },
        ...(mean === null ? [] : [{ label: t("profile.againstPar"), value: signed(t, mean, 1) }]),
      ]}
    />
  );
  return (
    <section aria-label={title} className="card px-4 pt-3.5 pb-1.5">
      <h2 className="eyebrow">{title}</h2>
      <ByStreak run={run} alive={figuresWith(run.days)} broken={figuresWith(0)} />
      <ul className="text-[0.9375rem]">
        {latest.map((hunt) => (
          <li
            key={hunt.id}
            className="flex flex-wrap justify-between gap-x-3 border-t border-line py-2"
          >
            <Link href={`/hunt/${hunt.id}`} className="link">
              {huntName(t, hunt, hunt.mode)}
            </Link>{" "}
            <span className="text-soft">
              {hunt.over
                ? labels(
                    t("common.shots", { shots: hunt.shots }),
                    againstPar(t, hunt.shots, hunt.par),
                  )
                : t("profile.unfinished")}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PuzzlesCard({
  record: { rating, answered, right, points },
}: {
  record: PuzzleRecord;
}): ReactNode {
  const t = useTranslator();
  const title = t("profile.puzzleRating");
  const format = (value: number): string => decimal(t, value);
  return (
    <section aria-label={title} className="card p-4">
      <h2 className="eyebrow">{title}</h2>
      <p className="flex flex-wrap items-baseline justify-between gap-x-2">
        <b className="text-2xl">{format(rating)}</b>{" "}
        <span className="text-sm text-soft">{t("profile.puzzlesRight", { right, answered })}</span>
      </p>
      <LineChart
        label={t("profile.qualityChart", { first: format(points[0] ?? 0), last: format(rating) })}
        points={points}
        format={format}
      />
    </section>
  );
}
