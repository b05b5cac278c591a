"use client";

import { type ReactNode, useContext } from "react";
import { useWords } from "#use-words";
import { NoticesContext } from "@/components/notices/notices-context";
import { ButtonLink } from "@/components/ui/button-link";
import { noticePath } from "@/lib/protocol/notice";
import type { View } from "@/lib/protocol/view";
import { reviewPath } from "./rematch";

/** In place of a rematch: on to the player's next game if it is ready, and otherwise back. */
export function TournamentOnward({
  view,
  children,
}: {
  view: View;
  children?: ReactNode;
}): ReactNode {
  const t = useWords();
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
      <ButtonLink
        href={`/tournaments/${view.tournamentId}`}
        tone={next ? "plain" : "primary"}
        className={next ? "" : "basis-56!"}
      >
        {t("game.backToTournament")}
      </ButtonLink>
      {hasReview && <ButtonLink href={reviewPath(view)}>{t("rematch.review")}</ButtonLink>}
      {children}
    </div>
  );
}

export function TournamentNote({ id }: { id: string }): ReactNode {
  const t = useWords();
  return (
    <p className="card flex flex-col items-start gap-2 p-4 text-sm">
      {t("game.waitingWins")}
      <ButtonLink href={`/tournaments/${id}`} size="small">
        {t("game.seeTournament")}
      </ButtonLink>
    </p>
  );
}
