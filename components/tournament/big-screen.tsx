"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { ShareAddress } from "@/lib/protocol/site";
import { knockoutRounds, type TournamentView } from "@/lib/server/features/tournaments/protocol";
import { labels } from "@/lib/words/formats";
import { Bracket } from "./bracket";
import { EntrantList } from "./entrant-list";
import { PairingCard } from "./pairing-card";
import { Podium } from "./podium";
import { JoinCode, LiveGames } from "./side-cards";
import { StandingsTable } from "./standings-table";
import { TournamentClock } from "./tournament-clock";
import { describeTerms, phaseName, tournamentPath } from "./tournament-words";
import { useTournament } from "./use-tournament";

/** As much as a projector's height holds. */
const [ROWS_SHOWN, ROUNDS_SHOWN] = [12, 3];

/** For a projector. It is the same for everyone, and so shows nothing of its viewer's own. */
export function BigScreen({
  initial,
  address,
}: {
  initial: TournamentView;
  address: ShareAddress;
}): ReactNode {
  const t = useWords();
  const { tournament } = useTournament(initial);
  const { name, phase, format, pairings, standings, entrantCount } = tournament;
  const from = Math.max(knockoutRounds(entrantCount) - ROUNDS_SHOWN + 1, 1);
  const isInLastRounds =
    format === "knockout" &&
    pairings.length > 0 &&
    pairings.every(({ round, verdict }) => verdict || round >= from);
  const canFill = useHydrated() && document.fullscreenEnabled;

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
    const unshown = standings.length - 2 * ROWS_SHOWN;
    const halves =
      standings.length > ROWS_SHOWN ? [standings, standings.slice(ROWS_SHOWN)] : [standings];
    return (
      <div className="flex flex-wrap items-start gap-3 *:flex-[1_1_20rem]">
        {halves.map((half) => (
          <StandingsTable
            key={half.length}
            tournament={{ ...tournament, standings: half }}
            viewer={undefined}
            rows={ROWS_SHOWN}
          />
        ))}
        {unshown > 0 && (
          <p className="basis-full! text-soft">{t("tournament.andMore", { count: unshown })}</p>
        )}
      </div>
    );
  }

  return (
    <div className="big-screen grid grid-cols-1 items-start gap-x-6 gap-y-3 px-3 py-4 md:grid-cols-[minmax(0,1fr)_22rem] md:px-6">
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
        <Podium tournament={tournament} />
        {main()}
      </div>
      <aside className="flex min-w-0 flex-col gap-3">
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
