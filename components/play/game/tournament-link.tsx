"use client";

import { type ReactNode, useContext, useState } from "react";
import { useTranslator } from "#use-translator";
import { NoticesContext } from "@/components/people/notices/notices-context";
import { ButtonLink } from "@/components/ui/button-link";
import type { GameSession } from "@/lib/client/game-session";
import { noticePath } from "@/lib/protocol/notice";
import type { View } from "@/lib/protocol/view";
import { closingDuration } from "@/lib/words/formats";
import { reviewPath } from "./review-path";
import { useCountdown } from "./use-countdown";

/** In place of a rematch: on to the player's next game if it is ready, and otherwise back. */
export function TournamentOnward({ view }: { view: View }): ReactNode {
  const t = useTranslator();
  const next = useContext(NoticesContext).waiting.find(
    ({ tournamentId, phase }) => tournamentId === view.tournamentId && phase !== "over",
  );
  const hasReview =
    view.outcome?.winner !== null && view.players.some((player) => player?.shots.length);
  return (
    <div className="arrive flex flex-wrap gap-2 *:flex-auto">
      {next && (
        <ButtonLink href={noticePath(next)} tone="primary" className="basis-full!">
          {t("game.nextInTournament")}
        </ButtonLink>
      )}
      {view.tournamentId && (
        <ButtonLink
          href={`/tournaments/${view.tournamentId}`}
          tone={next ? "plain" : "primary"}
          className={next ? "" : "basis-56!"}
        >
          {t("game.backToTournament")}
        </ButtonLink>
      )}
      {hasReview && <ButtonLink href={reviewPath(view)}>{t("rematch.review")}</ButtonLink>}
    </div>
  );
}

export function TournamentNote({ id }: { id: string }): ReactNode {
  const t = useTranslator();
  return (
    <p className="card flex flex-col items-start gap-2 p-4 text-sm">
      {t("game.waitingWins")}
      <ButtonLink href={`/tournaments/${id}`} size="small">
        {t("game.seeTournament")}
      </ButtonLink>
    </p>
  );
}

/** The time that an arena has left, and then word that its game no longer counts. */
export function ArenaClock({ game }: { game: GameSession }): ReactNode {
  const t = useTranslator();
  const { countsUntil, outcome } = game.view;
  const seconds = useCountdown(countsUntil, game, Math.ceil);
  const [endedInTime, setEndedInTime] = useState(false);
  if (outcome && seconds && !endedInTime) setEndedInTime(true);
  if (countsUntil === null || endedInTime) return null;
  return (
    <p className="min-h-6 px-3 pt-1 text-center text-sm font-semibold">
      {seconds ? (
        <span role="timer">{t("game.arenaEndsIn", { time: closingDuration(t, seconds) })}</span>
      ) : null}
      <span role="status" className="text-danger">
        {seconds === 0 && t("game.arenaOver")}
      </span>
    </p>
  );
}
