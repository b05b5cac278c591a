"use client";

import type { ReactNode } from "react";
import { useAction } from "@/lib/client/use-action";
import { useEnterGame } from "@/lib/client/use-enter-game";
import type { LiveGame } from "@/lib/client/use-game";
import { isBot, otherSeat, type Seat, type View } from "@/lib/rules";
import { Button } from "../ui/button";
import { ButtonLink } from "../ui/button-link";
import { ProblemText } from "../ui/problem-text";
import { nameAt } from "./narration";

/** What can follow a finished game. */
export function Rematch({ game: { view, presence, send } }: { game: LiveGame }): ReactNode {
  const { busy, problem, run } = useAction();
  const entry = useEnterGame(true);
  const { seat, rematch } = view;
  const ask = (): unknown => run(() => send({ type: "rematch" }));
  const decline = (): unknown => run(() => send({ type: "decline_rematch" }));
  const offered = seat !== null && rematch.offeredBy === seat && !rematch.gameId;
  const newGame = (
    <ButtonLink href="/" onClick={offered ? decline : undefined}>
      New game
    </ButtonLink>
  );
  const button = (label: string, onClick: () => unknown, primary = false): ReactNode => (
    <Button tone={primary ? "primary" : "plain"} disabled={busy || entry.busy} onClick={onClick}>
      {label}
    </Button>
  );

  function choices(): [note: string, first: ReactNode, second: ReactNode] {
    if (rematch.gameId) {
      return [
        "",
        <ButtonLink key="next" href={`/game/${rematch.gameId}`}>
          See the rematch
        </ButtonLink>,
        newGame,
      ];
    }
    if (seat === null)
      return [rematch.offeredBy === null ? "" : "A rematch is on offer.", null, newGame];
    const opponent = nameAt(view, otherSeat(seat));
    const other = view.players[otherSeat(seat)];
    if (other?.kind === "deleted") return ["", null, newGame];
    const { connected, online } = presence.players[otherSeat(seat)];
    // A bot listens for challenges, and has stopped following this game.
    if (other && isBot(other) && rematch.offeredBy === null) {
      const { rules, turnSeconds, listed } = view;
      const first = view.first === seat ? "opponent" : "me";
      const challenge = { opponent: { user: other.handle }, rules, turnSeconds, listed, first };
      if (!online) return [`${opponent} is offline.`, null, newGame];
      return ["", button("Challenge again", () => entry.enter("/games", challenge), true), newGame];
    }
    const away = connected ? "" : ", but is away";
    if (offered) {
      const asked = online
        ? `${opponent} is asked.`
        : `${opponent} is offline. The offer will wait.`;
      return [asked, button("Cancel offer", decline), newGame];
    }
    if (rematch.offeredBy !== null) {
      return [
        `${opponent} offers a rematch${away}.`,
        button("Accept", ask, true),
        button("Decline", decline),
      ];
    }
    const note = rematch.declinedBy === otherSeat(seat) ? `${opponent} declined the rematch.` : "";
    return [note, button("Rematch", ask, true), newGame];
  }

  const [note, first, second] = choices();
  const hadShots = view.players.some((player) => player?.shots.length);
  return (
    <div className="arrive flex flex-col gap-1.5">
      <p role="status" className="text-sm font-medium empty:absolute">
        {note}
      </p>
      <div className="flex flex-wrap gap-1.5 *:flex-auto *:px-2 lg:gap-2">
        {first}
        {second}
        {hadShots && <ButtonLink href={`/game/${view.id}/review`}>Review</ButtonLink>}
      </div>
      <ProblemText problem={problem ?? entry.problem} />
    </div>
  );
}

/** The running score of a run of rematches, this game included. */
export function SeriesScore({ view }: { view: View }): ReactNode {
  const { series, outcome } = view;
  if (!series) return null;
  const near = view.seat ?? 0;
  const far = otherSeat(near);
  const wins = (seat: Seat): number => series[seat] + Number(outcome?.winner === seat);
  return (
    <p className="text-center text-sm text-soft">
      Series: {view.seat === null ? nameAt(view, near) : "You"}{" "}
      <b className="font-mono whitespace-nowrap text-ink">
        {wins(near)}–{wins(far)}
      </b>{" "}
      {nameAt(view, far)}
    </p>
  );
}
