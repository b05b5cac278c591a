"use client";

import { type ReactNode, useRef } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { numbersIn } from "@/components/ui/select";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { ShareAddress } from "@/lib/protocol/site";
import { knockoutRounds } from "@/lib/server/features/tournaments/protocol";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";
import { labels } from "@/lib/words/formats";
import { Bracket } from "./bracket";
import { EntrantList } from "./entrant-list";
import { PairingCard } from "./pairing-card";
import { Podium } from "./podium";
import { JoinCode, LiveGames } from "./side-cards";
import { StandingsTable } from "./standings-table";
import { TournamentClock } from "./tournament-clock";
import { describeTerms, phaseName, tournamentPath } from "./tournament-words";
import { useFitToScreen } from "./use-fit-to-screen";
import { useTournament } from "./use-tournament";

/** As much as a projector's height holds. */
const ROUNDS_SHOWN = 3;
/** The most rows that one column of standings holds, and then two and three columns. */
const ROWS_IN_COLUMNS = [12, 36, 60] as const;

/** For a projector. It is the same for everyone, and so shows nothing of its viewer's own. */
export function BigScreen({
  initial,
  address,
}: {
  initial: TournamentView;
  address: ShareAddress;
}): ReactNode {
  const t = useTranslator();
  const { tournament } = useTournament(initial);
  const { name, phase, format, pairings, entrantCount } = tournament;
  const from = Math.max(knockoutRounds(entrantCount) - ROUNDS_SHOWN + 1, 1);
  const isInLastRounds =
    format === "knockout" &&
    pairings.length > 0 &&
    pairings.every(({ round, verdict }) => verdict || round >= from);
  const canFill = useHydrated() && document.fullscreenEnabled;

  const whole = useRef<HTMLDivElement>(null);
  useFitToScreen(whole);

  function main(): ReactNode {
    if (phase === "open") return <EntrantList tournament={tournament} />;
    if (isInLastRounds) return <Bracket tournament={tournament} viewer={undefined} from={from} />;
    if (format === "knockout")
      return (
        <div className="grid grid-cols-[repeat(auto-fill,minmax(12rem,1fr))] gap-2.5">
          {pairings
            .filter(({ verdict }) => !verdict)
            .map((pairing) => (
              <PairingCard
                key={pairing.number}
                tournament={tournament}
                pairing={pairing}
                viewer={undefined}
              />
            ))}
        </div>
      );
    return <StandingsColumns tournament={tournament} />;
  }

  return (
    <div
      ref={whole}
      className="big-screen grid grid-cols-1 items-start gap-x-6 gap-y-3 px-3 py-4 md:grid-cols-[minmax(0,1fr)_19rem] md:px-6"
    >
      <div className="flex min-w-0 flex-col gap-3">
        <div>
          <h1 className="text-4xl font-bold tracking-tight wrap-anywhere">
            <bdi>{name}</bdi>
          </h1>
          <p className="text-soft">
            {labels(phaseName(t, tournament), describeTerms(t, tournament))}
            <TournamentClock tournament={tournament} />
          </p>
        </div>
        {main()}
      </div>
      <aside className="flex min-w-0 flex-col gap-3">
        <Podium tournament={tournament} />
        <section className="card flex flex-col gap-2 p-4">
          <JoinCode tournament={tournament} address={address} />
        </section>
        <LiveGames tournament={tournament} most={4} />
        <div className="flex justify-end gap-2">
          {canFill && (
            <Button
              tone="quiet"
              size="small"
              onClick={() =>
                document.fullscreenElement
                  ? document.exitFullscreen()
                  : document.documentElement.requestFullscreen()
              }
            >
              {t("tournament.fullScreen")}
            </Button>
          )}
          <ButtonLink tone="quiet" size="small" href={tournamentPath(tournament)}>
            {t("common.close")}
          </ButtonLink>
        </div>
      </aside>
    </div>
  );
}

/** Read down each column, and then on to the next. */
function StandingsColumns({ tournament }: { tournament: TournamentView }): ReactNode {
  const t = useTranslator();
  const shown = tournament.standings.slice(0, ROWS_IN_COLUMNS.at(-1));
  const unshown = tournament.standings.length - shown.length;
  const columns = ROWS_IN_COLUMNS.findIndex((most) => shown.length <= most) + 1;
  const rows = Math.ceil(shown.length / columns);
  return (
    <>
      <div className="grid auto-cols-fr items-start gap-3 md:grid-flow-col">
        {numbersIn({ min: 1, max: columns }).map((column) => (
          <StandingsTable
            key={column}
            tournament={{
              ...tournament,
              standings: shown.slice((column - 1) * rows, column * rows),
            }}
            viewer={undefined}
          />
        ))}
      </div>
      {unshown > 0 && <p className="text-soft">{t("tournament.andMore", { count: unshown })}</p>}
    </>
  );
}
