import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Link } from "@/components/ui/link";
import type { TournamentSummary } from "@/lib/server/features/tournaments/schemas";
import { TournamentClock } from "./tournament-clock";
import { describeTerms, phaseName, tournamentPath } from "./tournament-words";

export function TournamentList({
  label,
  tournaments,
}: {
  label: string;
  tournaments: readonly TournamentSummary[];
}): ReactNode {
  const t = useTranslator();
  return (
    <ul aria-label={label} className="card divide-y divide-line px-4 empty:hidden">
      {tournaments.map((tournament) => (
        <li key={tournament.id}>
          <Link href={tournamentPath(tournament)} className="group block py-3">
            <b className="wrap-anywhere group-hover:text-aim">
              <bdi>{tournament.name}</bdi>
            </b>{" "}
            <span
              className={`text-sm ${tournament.phase === "over" ? "text-soft" : "font-semibold text-aim"}`}
            >
              · {phaseName(t, tournament)}
              <TournamentClock tournament={tournament} />
            </span>{" "}
            <span className="block text-sm text-soft">{describeTerms(t, tournament)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
