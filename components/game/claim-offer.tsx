"use client";

import { type ReactNode, useState } from "react";
import { useAction } from "@/lib/client/use-action";
import { useCountdown } from "@/lib/client/use-countdown";
import type { LiveGame } from "@/lib/client/use-game";
import { otherSeat } from "@/lib/rules";
import { Button } from "../ui/button";
import { ProblemText } from "../ui/problem-text";
import { isViewersMove } from "./clock";
import { nameAt } from "./narration";

interface Props {
  readonly game: LiveGame;
  /** Shown in its place while there is nobody to claim from. */
  readonly children?: ReactNode;
}

/** For a player whose opponent has walked away from a timed game. */
export function ClaimOffer({ game, children }: Props): ReactNode {
  const { view, presence, link, send } = game;
  const opponent = otherSeat(view.seat ?? 0);
  const { claimAt } = presence.players[opponent];
  const seconds = useCountdown(claimAt, game, Math.ceil);
  const [waitedOut, setWaitedOut] = useState<number | null>(null);
  const { busy, problem, run } = useAction();
  if (seconds === null || link !== "live" || presence.paused || isViewersMove(view))
    return children;

  const inBattle = view.phase === "battle";
  const insistent = waitedOut !== claimAt;
  const offer = inBattle ? "claim the win" : "end the game";
  return (
    <div className="card flex flex-col gap-2 p-2.5 text-sm lg:p-3">
      {insistent && (
        <p>
          <span role="status">{nameAt(view, opponent)} has left.</span>{" "}
          {seconds > 0 && (
            <span className="text-soft">
              You can {offer} in {seconds} s.
            </span>
          )}
        </p>
      )}
      <ProblemText problem={problem} />
      {seconds === 0 && (
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <Button
            tone={insistent ? "primary" : "quiet"}
            size="small"
            disabled={busy}
            onClick={() => run(() => send({ type: "claim" }))}
          >
            {inBattle ? "Claim the win" : "End the game"}
          </Button>
          {insistent && (
            <Button size="small" onClick={() => setWaitedOut(claimAt)}>
              Keep waiting
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
