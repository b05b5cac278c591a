"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Link } from "@/components/ui/link";
import { PlayerName } from "@/components/ui/player-name";
import { answerTo, api } from "@/lib/client/api";
import { usePolled } from "@/lib/client/use-polled";
import type { Identity } from "@/lib/protocol/players";
import type { Page } from "@/lib/protocol/site";
import { groupPath } from "@/lib/server/features/groups/protocol";
import type { GroupView } from "@/lib/server/features/groups/schemas";
import type { TournamentSummary } from "@/lib/server/features/tournaments/schemas";
import { listOf } from "@/lib/words/formats";
import { modeName, playerName } from "@/lib/words/names";
import { ComingTournament } from "./coming-tournament";

const REFRESH_MS = 10_000;

interface Props {
  readonly initial: GroupView;
  readonly tournaments: Page<TournamentSummary>;
  readonly me: Identity;
}

/** What comes next, who is here and what is being played. */
export function GroupNow({ initial, tournaments, me }: Props): ReactNode {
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
          me={me}
          isOrganiser={group.role === "leader" || tournament.organiser.handle === me.handle}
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
