"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { RulesSummary } from "@/components/play/game/rules-summary";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { buttonClass } from "@/components/ui/button-style";
import { Link } from "@/components/ui/link";
import { nameTag } from "@/components/ui/player-name";
import { ShareLink } from "@/components/ui/share-link";
import type { PlayingAs, ShareAddress } from "@/lib/protocol/site";
import { groupPath } from "@/lib/server/features/groups/protocol";
import { UNTIMED_PATIENCE_MINUTES } from "@/lib/server/features/tournaments/protocol";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";
import { labels } from "@/lib/words/formats";
import { Bracket } from "./bracket";
import { EntrantList } from "./entrant-list";
import { OrganiserTools } from "./organiser-tools";
import { PairingCard } from "./pairing-card";
import { Podium } from "./podium";
import { JoinCode, LiveGames } from "./side-cards";
import { StandingsTable } from "./standings-table";
import { TournamentClock } from "./tournament-clock";
import { describeTerms, phaseName, tournamentPath } from "./tournament-words";
import { useTournament } from "./use-tournament";
import { YourPart } from "./your-part";

interface Props {
  readonly initial: TournamentView;
  readonly entrant: PlayingAs;
  readonly address: ShareAddress;
  /** Its organiser, or a leader of its group. */
  readonly isOrganiser: boolean;
  /** The group that alone sees it, if the viewer is in it. */
  readonly group: { readonly id: string; readonly name: string } | undefined;
}

const PAIRINGS_AT_FIRST = 12;

export function TournamentScreen({
  initial,
  entrant,
  address,
  isOrganiser,
  group,
}: Props): ReactNode {
  const t = useTranslator();
  const live = useTournament(initial);
  const { tournament } = live;
  const { id, name, phase, format, organiser, pairings, entrants } = tournament;
  const viewer = entrant.me?.handle;
  const hasBegun = pairings.length > 0 || (phase === "running" && format === "arena");
  const invitation = (
    <section className="card flex flex-col gap-2 p-4">
      <JoinCode tournament={tournament} address={address}>
        <ShareLink
          label={t("tournament.link")}
          address={address}
          path={tournamentPath(tournament)}
        />
      </JoinCode>
    </section>
  );

  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 items-start gap-x-7 gap-y-4 px-3 py-4 sm:px-7 lg:grid-cols-[minmax(0,1fr)_21rem]">
      <div className="flex min-w-0 flex-col gap-3">
        <div>
          {group && (
            <Link href={groupPath(group)} className="link inline-block py-1 text-sm">
              <bdi>{group.name}</bdi>
            </Link>
          )}
          <h1 className="text-3xl font-bold tracking-tight wrap-anywhere">
            <bdi>{name}</bdi>
          </h1>
          <p className="text-[0.9375rem] text-pretty text-soft">
            {labels(phaseName(t, tournament), describeTerms(t, tournament))}
            <TournamentClock tournament={tournament} />
          </p>
        </div>
        <YourPart {...live} entrant={entrant} isOrganiser={isOrganiser} />
        <Podium tournament={tournament} />
        {!hasBegun && <EntrantList tournament={tournament} />}
        {hasBegun && format === "knockout" && <Bracket tournament={tournament} viewer={viewer} />}
        {hasBegun && (format !== "knockout" || entrants === "bots") && (
          <StandingsTable tournament={tournament} viewer={viewer} />
        )}
        {hasBegun && format !== "knockout" && (
          <PairingList tournament={tournament} viewer={viewer} />
        )}
      </div>
      <aside className="flex min-w-0 flex-col gap-3">
        {phase === "open" && invitation}
        <div className="flex flex-wrap gap-2 *:flex-auto">
          {isOrganiser && phase !== "over" && <OrganiserTools {...live} />}
          <ButtonLink href={`${tournamentPath(tournament)}/screen`}>
            {t("tournament.bigScreen")}
          </ButtonLink>
          {hasBegun && (
            <a href={`/api/v1/tournaments/${id}/results.csv`} download className={buttonClass({})}>
              {t("tournament.csv")}
            </a>
          )}
        </div>
        <LiveGames tournament={tournament} most={4} />
        {phase === "running" && invitation}
        <div className="card flex flex-col gap-2 p-4 text-sm">
          <RulesSummary setup={tournament} showFleet />
          {hasBegun && <p>{t(`tournament.how.${format}`)}</p>}
          {tournament.turnSeconds === null && (
            <p>{t("tournament.patience", { minutes: UNTIMED_PATIENCE_MINUTES })}</p>
          )}
          <p className="text-soft">
            {t.rich("tournament.organisedBy", { player: nameTag(organiser) })}
          </p>
        </div>
      </aside>
    </div>
  );
}

/** Those being played come first, then the latest to end, and then those to come. */
function PairingList({
  tournament,
  viewer,
}: {
  tournament: TournamentView;
  viewer: string | undefined;
}): ReactNode {
  const t = useTranslator();
  const [shown, setShown] = useState(PAIRINGS_AT_FIRST);
  const { pairings } = tournament;
  const inOrder = [
    ...pairings.filter((each) => each.runningGameId),
    ...pairings.filter((each) => each.verdict).reverse(),
    ...pairings.filter((each) => !each.verdict && !each.runningGameId),
  ];
  return (
    <>
      <ul
        aria-label={t("tournament.pairings")}
        className="grid grid-cols-[repeat(auto-fill,minmax(min(13rem,100%),1fr))] gap-2.5 empty:hidden"
      >
        {inOrder.slice(0, shown).map((pairing) => (
          <li key={pairing.number}>
            <PairingCard tournament={tournament} pairing={pairing} viewer={viewer} />
          </li>
        ))}
      </ul>
      {shown < pairings.length && (
        <Button onClick={() => setShown(4 * shown)}>{t("tournament.morePairings")}</Button>
      )}
    </>
  );
}
