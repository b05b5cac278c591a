"use client";

import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { useTranslator } from "#use-translator";
import { TournamentClock } from "@/components/events/tournament/tournament-clock";
import {
  describeTerms,
  phaseName,
  tournamentPath,
} from "@/components/events/tournament/tournament-words";
import { useTournament } from "@/components/events/tournament/use-tournament";
import { YourPart } from "@/components/events/tournament/your-part";
import { Link } from "@/components/ui/link";
import { api, submitTo } from "@/lib/client/api";
import type { Identity } from "@/lib/protocol/players";
import type { TournamentSummary, TournamentView } from "@/lib/server/features/tournaments/schemas";
import { labels } from "@/lib/words/formats";

interface Props<Tournament> {
  readonly tournament: Tournament;
  readonly me: Identity;
  readonly isOrganiser: boolean;
}

/** A member enters it here, and their game opens from here. */
export function ComingTournament({
  tournament: { id },
  ...viewer
}: Props<TournamentSummary>): ReactNode {
  const [view, setView] = useState<TournamentView | null>(null);
  useEffect(() => void submitTo(api.tournaments[":id"].$get({ param: { id } }), setView), [id]);
  return view ? (
    <LiveTournamentCard tournament={view} {...viewer} />
  ) : (
    <div className="card h-32" />
  );
}

function LiveTournamentCard({
  tournament: initial,
  me,
  isOrganiser,
}: Props<TournamentView>): ReactNode {
  const t = useTranslator();
  const live = useTournament(initial);
  const { tournament } = live;

  return (
    <section
      aria-label={tournament.name}
      className="card flex flex-col gap-2 border-aim! px-4 py-3"
    >
      <div className="flex flex-wrap items-center gap-x-3">
        <Trophy size={28} className="shrink-0 text-wait" />
        <div className="min-w-0 flex-[1_1_12rem]">
          <h2 className="font-bold wrap-anywhere">
            <Link href={tournamentPath(tournament)} className="hover:underline">
              <bdi>{tournament.name}</bdi>
            </Link>
          </h2>
          <p className="text-sm text-soft">
            {labels(phaseName(t, tournament), describeTerms(t, tournament))}
            <TournamentClock tournament={tournament} />
          </p>
        </div>
        {isOrganiser && (
          <Link href={`${tournamentPath(tournament)}/screen`} className="link py-2">
            {t("tournament.bigScreen")}
          </Link>
        )}
      </div>
      <YourPart {...live} entrant={{ me, name: me.name }} isOrganiser={isOrganiser} />
    </section>
  );
}
