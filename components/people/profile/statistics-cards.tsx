import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Link } from "@/components/ui/link";
import { RatingText } from "@/components/ui/rating-text";
import { LEVELS } from "@/lib/protocol/levels";
import { MODES, type Mode } from "@/lib/rules";
import type { Statistics, Tally } from "@/lib/server/features/profiles/protocol";
import type { RatingHistory } from "@/lib/server/features/ratings/protocol";
import { decimal, labels, percent } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";
import { LineChart } from "./line-chart";

interface Props {
  readonly name: string;
  /** The mode that the history is filtered by. */
  readonly mode: Mode | undefined;
  readonly statistics: Statistics;
  readonly ratings: readonly RatingHistory[];
  readonly yourRecord: Tally | null;
}

type Row = readonly [label: string, value: ReactNode];

export function StatisticsCards({ name, mode, statistics, ratings, yourRecord }: Props): ReactNode {
  const t = useTranslator();
  const { byMode, byLevel } = statistics;
  const haveMet = yourRecord && yourRecord.won + yourRecord.lost > 0;
  return (
    <>
      {haveMet && (
        <Facts
          title={t("profile.youAgainst", { name })}
          rows={[[t("profile.yourRecord"), wonAndLost(t, yourRecord)]]}
        />
      )}
      {ratings
        .filter((history) => !mode || history.mode === mode)
        .map((history) => (
          <RatingCard key={history.mode} history={history} />
        ))}
      <Facts
        title={mode ? t("profile.modeGames", { mode: modeName(t, mode) }) : t("profile.allGames")}
        rows={overview(t, statistics)}
      />
      <Facts
        title={t("profile.byMode")}
        rows={MODES.map((each) => [modeName(t, each), wonAndLost(t, byMode[each])])}
      />
      <Facts
        title={t("profile.againstComputer")}
        rows={LEVELS.map((level) => [t(`names.level.${level}`), wonAndLost(t, byLevel[level])])}
      />
    </>
  );
}

function overview(t: Translator, statistics: Statistics): Row[] {
  const { total, hitRate, meanShotsToWin, quickestWin, winStreak } = statistics;
  const games = total.won + total.lost;
  const shots = quickestWin && t("common.shots", { shots: quickestWin.shots });
  const quickest = quickestWin?.gameId ? (
    <Link href={`/game/${quickestWin.gameId}`} className="link">
      {shots}
    </Link>
  ) : (
    shots
  );
  return [
    [t("profile.won"), games > 0 && t("profile.wonOf", { won: total.won, games })],
    [t("profile.hitRate"), hitRate !== null && percent(t, hitRate)],
    [t("profile.meanShots"), meanShotsToWin !== null && decimal(t, meanShotsToWin, 1)],
    [t("profile.quickestWin"), quickest],
    [t("profile.streak"), winStreak.best > 0 && t("profile.streakValue", winStreak)],
  ];
}

function wonAndLost(t: Translator, tally: Tally | undefined): string | undefined {
  return tally && t("profile.tally", tally);
}

/** Rows with nothing to say are left out, and so is a card of only those. */
function Facts({ title, rows }: { title: string; rows: readonly Row[] }): ReactNode {
  const known = rows.filter(([, value]) => value);
  if (known.length === 0) return null;
  return (
    <section aria-label={title} className="card px-4 pt-3.5 pb-1.5">
      <h2 className="eyebrow wrap-anywhere">{title}</h2>
      <dl className="mt-1 divide-y divide-line text-[0.9375rem]">
        {known.map(([label, value]) => (
          <div key={label} className="flex justify-between gap-3 py-2">
            <dt className="text-soft">{label}</dt>
            <dd className="text-end font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function RatingCard({ history }: { history: RatingHistory }): ReactNode {
  const t = useTranslator();
  const { points } = history;
  const title = t("profile.modeRating", { mode: modeName(t, history.mode) });
  return (
    <section aria-label={title} className="card p-4">
      <h2 className="eyebrow">{title}</h2>
      <p className="flex items-baseline justify-between gap-2">
        <b className="text-2xl">
          <RatingText note={history} />
        </b>
        <span className="text-sm text-soft">
          {labels(
            t("common.games", { games: history.games }),
            history.provisional && t("profile.provisional"),
          )}
        </span>
      </p>
      <LineChart
        label={t("profile.ratingChart", {
          first: decimal(t, points[0] ?? 0),
          last: decimal(t, points.at(-1) ?? 0),
          games: points.length - 1,
        })}
        points={points}
        format={(rating) => decimal(t, rating)}
      />
    </section>
  );
}
