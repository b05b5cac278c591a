import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { PlayerLink } from "@/components/ui/player-name";
import {
  MOST_GAMES,
  type TournamentView,
  winRateRange,
} from "@/lib/server/features/tournaments/protocol";
import { decimal } from "@/lib/words/formats";
import type { Words } from "@/lib/words/words";

interface Props {
  readonly tournament: TournamentView;
  readonly viewer: string | undefined;
  readonly rows?: number;
}

export function StandingsTable({
  tournament: { standings, games, entrants },
  viewer,
  rows,
}: Props): ReactNode {
  const t = useWords();
  const showsRates = entrants === "bots" || games > MOST_GAMES.people;
  return (
    <section
      aria-label={t("tournament.standings")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      className="card relative overflow-x-auto px-4 py-1"
    >
      <table className="w-full text-start tabular-nums [&_:is(td,th)+*]:ps-3 [&_td]:py-2 [&_th]:py-2.5">
        {showsRates && (
          <caption className="caption-bottom border-t border-line py-2 text-start text-sm text-soft">
            {t("tournament.rateNote")}
          </caption>
        )}
        <thead className="eyebrow">
          <tr>
            <th>{t("tournament.rank")}</th>
            <th className="w-full">{t("tournament.player")}</th>
            <th className="text-end whitespace-nowrap">{t("tournament.record")}</th>
            {showsRates && (
              <th className="text-end whitespace-nowrap">{t("tournament.winRate")}</th>
            )}
            <th className="text-end">{t("tournament.points")}</th>
          </tr>
        </thead>
        <tbody>
          {standings.slice(0, rows).map((standing) => {
            const { handle, rank, wins, losses, points, state } = standing;
            return (
              <tr
                key={handle}
                className={`border-t border-line ${handle === viewer ? "bg-aim/8" : ""}`}
              >
                <td className="text-soft">{decimal(t, rank)}</td>
                <td className="min-w-24 wrap-anywhere *:whitespace-normal!">
                  <PlayerLink player={standing} />{" "}
                  {state !== "in" && (
                    <span className="text-sm text-soft">{t(`tournament.state.${state}`)}</span>
                  )}
                </td>
                <td className="text-end whitespace-nowrap text-soft">
                  {t("tournament.wonLost", { wins, losses })}
                </td>
                {showsRates && (
                  <td className="text-end whitespace-nowrap">
                    {wins + losses > 0 && rateOf(t, wins, wins + losses)}
                  </td>
                )}
                <td className="text-end text-lg font-bold">{decimal(t, points)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

function rateOf(t: Words, wins: number, games: number): string {
  const [low, high] = winRateRange(wins, games);
  return t("tournament.rate", { rate: wins / games, low, high });
}
