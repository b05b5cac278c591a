import type { ReactNode } from "react";
import type { RatingHistory, Statistics, Tally } from "@/lib/protocol/profile";
import { isolated } from "@/lib/protocol/visible-text";
import { LEVEL_NAMES, LEVELS, type Mode, PRESET_NAMES } from "@/lib/rules";
import { MODE_NAMES } from "../game/rule-words";
import { Link } from "../ui/link";
import { RatingText } from "../ui/rating-text";
import { count, percent } from "../ui/words";
import { RatingChart } from "./rating-chart";

interface Props {
  readonly name: string;
  /** The mode that the history is filtered by. */
  readonly mode: Mode | undefined;
  readonly statistics: Statistics;
  readonly ratings: readonly RatingHistory[];
  readonly yourRecord: Tally | null;
}

type Row = readonly [label: string, value: ReactNode];

export function Achievements({ name, mode, statistics, ratings, yourRecord }: Props): ReactNode {
  const { byMode, byLevel } = statistics;
  const modes = [...PRESET_NAMES, "custom" as const];
  const haveMet = yourRecord && yourRecord.won + yourRecord.lost > 0;
  return (
    <>
      {haveMet && (
        <Facts
          title={`You against ${isolated(name)}`}
          rows={[["Your record", wonAndLost(yourRecord)]]}
        />
      )}
      {ratings
        .filter((history) => !mode || history.mode === mode)
        .map((history) => (
          <RatingCard key={history.mode} history={history} />
        ))}
      <Facts title={mode ? `${MODE_NAMES[mode]} games` : "All games"} rows={overview(statistics)} />
      <Facts
        title="By mode"
        rows={modes.map((each) => [MODE_NAMES[each], wonAndLost(byMode[each])])}
      />
      <Facts
        title="Against the computer"
        rows={LEVELS.map((level) => [LEVEL_NAMES[level], wonAndLost(byLevel[level])])}
      />
    </>
  );
}

function overview(statistics: Statistics): Row[] {
  const { total, hitRate, meanShotsToWin, quickestWin, winStreak } = statistics;
  const games = total.won + total.lost;
  const quickest = quickestWin && (
    <Link href={`/game/${quickestWin.gameId}`} className="link">
      {count(quickestWin.shots, "shot")}
    </Link>
  );
  return [
    ["Won", games > 0 && `${total.won} of ${games}`],
    ["Hit rate", hitRate !== null && percent(hitRate)],
    ["Mean shots to win", meanShotsToWin?.toFixed(1)],
    ["Quickest win", quickest],
    ["Wins in a row", winStreak.best > 0 && `${winStreak.current} now, ${winStreak.best} at best`],
  ];
}

function wonAndLost(tally: Tally | undefined): string | undefined {
  return tally && `${tally.won} won, ${tally.lost} lost`;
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
            <dd className="text-right font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function RatingCard({ history }: { history: RatingHistory }): ReactNode {
  const title = `${MODE_NAMES[history.mode]} rating`;
  return (
    <section aria-label={title} className="card p-4">
      <h2 className="eyebrow">{title}</h2>
      <p className="flex items-baseline justify-between gap-2">
        <b className="text-2xl">
          <RatingText note={history} />
        </b>
        <span className="text-sm text-soft">
          {count(history.games, "game")}
          {history.provisional && " · provisional"}
        </span>
      </p>
      <RatingChart points={history.points} />
    </section>
  );
}
