"use client";

import type { ReactNode } from "react";
import { useAction } from "@/lib/client/use-action";
import type { LiveGame } from "@/lib/client/use-game";
import { Button } from "../ui/button";
import type { ButtonLook } from "../ui/button-style";
import { DialogButton } from "../ui/dialog-button";
import { ProblemText } from "../ui/problem-text";

const WORDING = {
  waiting: {
    label: "Cancel invite",
    title: "Cancel this invite?",
    effect: "The link will stop working.",
    stay: "Keep waiting",
  },
  placing: {
    label: "Abort game",
    title: "Abort this game?",
    effect: "The battle has not begun, so nobody wins or loses.",
    stay: "Keep playing",
  },
  battle: {
    label: "Resign",
    title: "Resign this game?",
    effect: "You lose, and both fleets are shown.",
    stay: "Keep playing",
  },
} as const;

export function ResignButton({ game, ...look }: { game: LiveGame } & ButtonLook): ReactNode {
  const { busy, problem, run } = useAction();
  const { phase } = game.view;
  if (phase === "over") return null;
  const { label, title, effect, stay } = WORDING[phase];
  return (
    // The key closes the question when its answer would come to mean something else.
    <DialogButton key={phase} label={label} title={title} {...look}>
      {(close) => (
        <>
          <p className="text-soft">{effect}</p>
          <ProblemText problem={problem} />
          <div className="grid grid-cols-2 gap-2">
            <Button onClick={close}>{stay}</Button>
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
