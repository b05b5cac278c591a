import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { DataTable } from "@/components/ui/data-table";
import { PlayerLink } from "@/components/ui/player-name";
import { MOST_GAMES, winRateRange } from "@/lib/server/features/tournaments/protocol";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";
import { decimal, signed } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";

interface Props {
  readonly tournament: TournamentView;
  readonly viewer: string | undefined;
}

export function StandingsTable({
  tournament: { standings, games, entrants, cancelled },
  viewer,
}: Props): ReactNode {
  const t = useTranslator();
  const extras = (["awarded", "bonus"] as const).filter((extra) =>
    standings.some((each) => each[extra] > 0),
  );
  const showsRates = entrants === "bots" || games > MOST_GAMES.people;
  return (
    <DataTable label={t("tournament.standings")}>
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
          {extras.map((extra) => (
            <th key={extra} className="text-end">
              {t(`tournament.extra.${extra}`)}
            </th>
          ))}
          {showsRates && <th className="text-end whitespace-nowrap">{t("tournament.winRate")}</th>}
          <th className="text-end">{t("tournament.points")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => {
          const { handle, rank, wins, losses, points, state } = standing;
          return (
            <tr
              key={handle}
              className={`border-t border-line ${handle === viewer ? "bg-aim/8" : ""}`}
            >
              <td className="text-soft">{!cancelled && decimal(t, rank)}</td>
              <td className="min-w-24 wrap-anywhere *:whitespace-normal!">
                <PlayerLink player={standing} />{" "}
                {state !== "in" && state !== "cancelled" && (
                  <span className="text-sm text-soft">{t(`tournament.state.${state}`)}</span>
                )}
              </td>
              <td className="text-end whitespace-nowrap text-soft">
                {t("tournament.wonLost", { wins, losses })}
              </td>
              {extras.map((extra) => (
                <td key={extra} className="text-end text-soft">
                  {standing[extra] > 0 && signed(t, standing[extra])}
                </td>
              ))}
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
    </DataTable>
  );
}

function rateOf(t: Translator, wins: number, games: number): string {
  const [low, high] = winRateRange(wins, games);
  return t("tournament.rate", { rate: wins / games, low, high });
}
