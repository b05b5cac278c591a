import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { PlayerName } from "@/components/ui/player-name";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";

/** Who has joined, before the start. */
export function EntrantList({
  tournament: { standings, format },
}: {
  tournament: TournamentView;
}): ReactNode {
  const t = useTranslator();
  return (
    <section className="card flex flex-col gap-3 p-4">
      <h2 className="eyebrow">{t("tournament.entrants", { count: standings.length })}</h2>
      <ul
        aria-label={t("tournament.entrantList")}
        className="flex flex-wrap gap-x-6 gap-y-2 text-lg empty:hidden"
      >
        {standings.map((player) => (
          <li key={player.handle} className="wrap-anywhere">
            <PlayerName player={player} />
          </li>
        ))}
      </ul>
      <p className="text-[0.9375rem] text-soft">{t(`tournament.how.${format}`)}</p>
    </section>
  );
}
