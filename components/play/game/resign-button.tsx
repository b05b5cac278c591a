"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import type { ButtonLook } from "@/components/ui/button-style";
import { DialogButton } from "@/components/ui/dialog-button";
import { ProblemText } from "@/components/ui/problem-text";
import type { GameSession } from "@/lib/client/game-session";
import { useAction } from "@/lib/client/use-action";
import { FEWEST_TURNS } from "@/lib/protocol/view";
import { HOST, isTable, seatsIn } from "@/lib/rules";
import { movesIn } from "./narration";

interface Props extends ButtonLook {
  readonly game: GameSession;
  /** What it will do, where the usual words would mislead. */
  readonly effect?: string;
}

export function ResignButton({ game, effect, ...look }: Props): ReactNode {
  const t = useTranslator();
  const { busy, problem, run } = useAction();
  const { phase, seat, players } = game.view;
  if (phase === "over" || (seat !== null && players[seat]?.left)) return null;
  const isCancelling = phase === "waiting" && seat === HOST;
  const occasion = isTable(game.view) && !isCancelling ? "table" : phase;
  const label = t(`resign.${occasion}.label`);
  const forfeits = game.view.tournamentId && phase === "placing";
  const isEarly = seatsIn(game.view).some(
    (seat) => movesIn(game.events).filter((move) => move.seat === seat).length < FEWEST_TURNS,
  );
  return (
    // The key closes the question when its answer would come to mean something else.
    <DialogButton key={phase} label={label} title={t(`resign.${occasion}.title`)} {...look}>
      {(close) => (
        <>
          <p className="text-soft">
            {effect ?? t(forfeits ? "resign.inTournament" : `resign.${occasion}.effect`)}
          </p>
          {isEarly && game.view.origin === "quick_play" && (
            <p className="text-soft">{t("resign.leavingEarly")}</p>
          )}
          <ProblemText problem={problem} />
          <div className="grid grid-cols-2 gap-2">
            <Button onClick={close}>{t(`resign.${occasion}.stay`)}</Button>
            <Button
              tone="danger"
              disabled={busy}
              onClick={() =>
                run(() => game.send({ type: "resign", abortOnly: phase !== "battle" }))
              }
            >
              {label}
            </Button>
          </div>
        </>
      )}
    </DialogButton>
  );
}
