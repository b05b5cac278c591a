"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ProblemText } from "@/components/ui/problem-text";
import type { GameSession } from "@/lib/client/game-session";
import { useAction } from "@/lib/client/use-action";
import { isTable } from "@/lib/rules";
import { isViewersMove } from "./clock";
import { nameAt } from "./narration";
import { useCountdown } from "./use-countdown";

interface Props {
  readonly game: GameSession;
  /** Shown in its place while there is nobody to claim from. */
  readonly children?: ReactNode;
}

/** For a player whose opponent has walked away from a timed game. */
export function ClaimOffer({ game, children }: Props): ReactNode {
  const t = useTranslator();
  const { view, presence, link, send } = game;
  const opponent = presence.players.findIndex(
    (each, seat) => seat !== view.seat && each.claimAt !== null,
  );
  const claimAt = presence.players[opponent]?.claimAt ?? null;
  const seconds = useCountdown(claimAt, game, Math.ceil);
  const [waitedOut, setWaitedOut] = useState<number | null>(null);
  const { busy, problem, run } = useAction();
  if (seconds === null || link !== "live" || presence.paused || isViewersMove(view))
    return children;

  const forTwo =
    view.phase === "battle"
      ? (["game.claimIn", "game.claim"] as const)
      : (["game.endIn", "game.endGame"] as const);
  const [countdown, claim] = isTable(view) ? (["table.playOnIn", "table.playOn"] as const) : forTwo;
  const insistent = waitedOut !== claimAt;

  return (
    <div className="card flex flex-col gap-2 p-2.5 text-sm lg:p-3">
      {insistent && (
        <p>
          <span role="status">{t("game.hasLeft", { name: nameAt(t, view, opponent) })}</span>{" "}
          {seconds > 0 && <span className="text-soft">{t(countdown, { seconds })}</span>}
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
            {t(claim)}
          </Button>
          {insistent && (
            <Button size="small" onClick={() => setWaitedOut(claimAt)}>
              {t("game.keepWaiting")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
