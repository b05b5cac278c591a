"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { nameAt } from "@/components/play/game/narration";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { ProblemText } from "@/components/ui/problem-text";
import type { GameSession } from "@/lib/client/game-session";
import { useAction } from "@/lib/client/use-action";
import type { PlayerCommandInput } from "@/lib/protocol/commands";
import type { Problem } from "@/lib/protocol/errors";
import { LEVELS } from "@/lib/protocol/levels";
import type { Seat } from "@/lib/rules";
import { HOST, rivalsOf } from "@/lib/rules";
import { HeadStartChoice } from "./seating-fields";

/** What the host can do with one seat of a table that is filling. */
export function SeatTools({
  game: { view, send },
  seat,
}: {
  game: GameSession;
  seat: Seat;
}): ReactNode {
  const t = useTranslator();
  const { busy, problem, run } = useAction();
  const player = view.players[seat];
  const title = player ? nameAt(t, view, seat) : t("game.emptySeat");
  const isNextFree = view.players.indexOf(null) === seat;
  const isMovable = player && seat !== HOST;
  const otherTeam =
    view.teams && isMovable ? rivalsOf(view, seat).filter((other) => other !== HOST) : [];
  const firstFree = otherTeam.find((other) => !view.players[other]);

  async function sendThen(command: PlayerCommandInput, close: () => void): Promise<Problem | null> {
    const refusal = await send(command);
    if (!refusal) close();
    return refusal;
  }

  const button = (label: string, command: PlayerCommandInput, close: () => void): ReactNode => (
    <Button key={label} disabled={busy} onClick={() => run(() => sendThen(command, close))}>
      {label}
    </Button>
  );

  return (
    <>
      {isNextFree && (
        <DialogButton
          tone="quiet"
          size="small"
          className="text-aim!"
          label={t("table.addComputer")}
          title={t("table.addComputer")}
        >
          {(close) => (
            <>
              {LEVELS.map((level) =>
                button(t(`names.level.${level}`), { type: "add_computer", level }, close),
              )}
              <ProblemText problem={problem} />
            </>
          )}
        </DialogButton>
      )}
      <DialogButton
        tone="quiet"
        size="small"
        label={
          <>
            {t("table.change")}
            <span className="sr-only"> {title}</span>
          </>
        }
        title={title}
      >
        {(close) => (
          <>
            <HeadStartChoice
              value={view.handicap?.[seat] ?? 0}
              onChange={(handicap) => run(() => send({ type: "change_seat", seat, handicap }))}
            />
            {otherTeam
              .filter((other) => view.players[other] || other === firstFree)
              .map((swapWith) =>
                button(
                  swapWith === firstFree
                    ? t("table.toOtherTeam")
                    : t("table.swapWith", { name: nameAt(t, view, swapWith) }),
                  { type: "change_seat", seat, swapWith },
                  close,
                ),
              )}
            {isMovable && button(t("table.remove"), { type: "empty_seat", seat }, close)}
            <ProblemText problem={problem} />
            <Button tone="primary" onClick={close}>
              {t("options.done")}
            </Button>
          </>
        )}
      </DialogButton>
    </>
  );
}
