"use client";

import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { TournamentClock } from "@/components/events/tournament/tournament-clock";
import {
  describeTerms,
  phaseName,
  tournamentPath,
} from "@/components/events/tournament/tournament-words";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Link } from "@/components/ui/link";
import { PlayerName } from "@/components/ui/player-name";
import { ProblemText } from "@/components/ui/problem-text";
import { answerTo, api } from "@/lib/client/api";
import { useEnter } from "@/lib/client/use-enter";
import { usePolled } from "@/lib/client/use-polled";
import type { Page } from "@/lib/protocol/site";
import { groupPath } from "@/lib/server/features/groups/protocol";
import type { GroupView } from "@/lib/server/features/groups/schemas";
import type { TournamentSummary, TournamentView } from "@/lib/server/features/tournaments/schemas";
import { labels, listOf } from "@/lib/words/formats";
import { modeName, playerName } from "@/lib/words/names";

const REFRESH_MS = 10_000;

interface Props {
  readonly initial: GroupView;
  readonly tournaments: Page<TournamentSummary>;
}

/** What comes next, who is here and what is being played. */
export function GroupNow({ initial, tournaments }: Props): ReactNode {
  const t = useTranslator();
  const { id } = initial;
  const group = usePolled<GroupView>(
    () => answerTo(api.groups[":id"].$get({ param: { id } })),
    initial,
    REFRESH_MS,
  );
  const held = usePolled<Page<TournamentSummary>>(
    () => answerTo(api.tournaments.$get({ query: { group: id } })),
    tournaments,
    REFRESH_MS,
  );
  const coming = held.items
    .filter(({ phase }) => phase !== "over")
    .sort((a, b) => (a.startsAt ?? 0) - (b.startsAt ?? 0));
  const here = group.members.filter(({ online }) => online);

  return (
    <>
      {group.waiting.length > 0 && (
        <Link href={`${groupPath(group)}?tab=members`} className="card link border-wait! px-4 py-3">
          {t("group.waitingCount", { count: group.waiting.length })}
        </Link>
      )}
      {coming.slice(0, 2).map((tournament) => (
        <ComingTournament
          key={tournament.id}
          tournament={tournament}
          isLeader={group.role === "leader"}
        />
      ))}
      <section aria-label={t("group.here")} className="card flex flex-col gap-2 px-4 py-3">
        <h2 className="eyebrow">{t("group.here")}</h2>

        <ul className="flex flex-wrap gap-x-4 gap-y-1 text-[0.9375rem] empty:hidden">
          {here.map((member) => (
            <li key={member.handle} className="wrap-anywhere">
              <PlayerName player={member} plain />
            </li>
          ))}
        </ul>
        <ul
          aria-label={t("group.playing")}
          className="divide-y divide-line border-t border-line text-[0.9375rem] empty:hidden"
        >
          {group.playing.map(({ gameId, players, mode }, place) => (
            <li key={gameId ?? place} className="flex flex-wrap items-center gap-x-3 py-1.5">
              <span className="wrap-anywhere">
                {listOf(
                  t,
                  players.map((player) => playerName(t, player)),
                )}
              </span>
              <span className="text-sm text-soft">{modeName(t, mode)}</span>
              {gameId && (
                <Link href={`/game/${gameId}`} className="link ms-auto py-1">
                  {t("tournament.watch")}
                </Link>
              )}
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

function ComingTournament({
  tournament,
  isLeader,
}: {
  tournament: TournamentSummary;
  isLeader: boolean;
}): ReactNode {
  const t = useTranslator();
  const { busy, problem, enter } = useEnter<TournamentView>({ signedIn: true }, tournamentPath);
  const { id, name, phase, format, entrantCount } = tournament;
  const send = (action: "join" | "start"): unknown =>
    enter(() => answerTo(api.tournaments[":id"][action].$post({ param: { id }, json: {} })));

  return (
    <section
      aria-label={name}
      className="card flex flex-wrap items-center gap-3 border-aim! px-4 py-3"
    >
      <Trophy size={28} className="shrink-0 text-wait" />
      <div className="min-w-0 flex-[1_1_12rem]">
        <h2 className="font-bold wrap-anywhere">
          <Link href={tournamentPath(tournament)} className="hover:underline">
            <bdi>{name}</bdi>
          </Link>
        </h2>
        <p className="text-sm text-soft">
          {labels(phaseName(t, tournament), describeTerms(t, tournament))}
          <TournamentClock tournament={tournament} />
        </p>
      </div>
      <div className="flex flex-wrap gap-2 max-sm:grow max-sm:*:grow">
        {isLeader && (
          <ButtonLink href={`${tournamentPath(tournament)}/screen`}>
            {t("tournament.bigScreen")}
          </ButtonLink>
        )}
        {(phase === "open" || format === "arena") && (
          <Button
            tone={isLeader ? "plain" : "primary"}
            disabled={busy}
            onClick={() => send("join")}
          >
            {t("tournament.join")}
          </Button>
        )}
        {isLeader && phase === "open" && (
          <Button
            tone={entrantCount > 1 ? "primary" : "plain"}
            disabled={busy}
            onClick={() => send("start")}
          >
            {t("tournament.start")}
          </Button>
        )}
      </div>
      <ProblemText problem={problem} className="w-full" />
    </section>
  );
}
