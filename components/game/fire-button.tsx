import type { MouseEvent, ReactNode } from "react";
import { formatCell } from "@/lib/rules";
import { tabStopIn } from "../board/board";
import { Button } from "../ui/button";
import type { Gunnery } from "./use-gunnery";

export function FireButton({ gunnery }: { gunnery: Gunnery }): ReactNode {
  const { aimed, needed, isMyTurn, firing, fire } = gunnery;
  const ready = isMyTurn && aimed.length === needed;
  function fireAndReturn({ detail: clicks }: MouseEvent): void {
    fire();
    // By keyboard, the next thing to do is on the board.
    if (clicks === 0) tabStopIn(document.querySelector(".battle-far"))?.focus();
  }
  return (
    <Button
      tone={ready ? "primary" : "plain"}
      // With a mouse, a click fires a single shot, so the button would only be in the way.
      className={`min-h-12 w-full px-2! ${needed === 1 ? "lg:not-any-pointer-coarse:hidden" : ""}`}
      disabled={!ready || firing}
      onClick={fireAndReturn}
    >
      <span aria-live={needed > 1 ? "polite" : undefined}>{labelOf(gunnery)}</span>
    </Button>
  );
}

function labelOf({ aimed, needed, isMyTurn }: Gunnery): string {
  const [target] = aimed;
  if (needed > 1) {
    const tally = `${aimed.length} of ${needed}`;
    return isMyTurn && aimed.length === needed ? `Fire ${tally}` : `${tally} marked`;
  }
  if (!isMyTurn) return target ? `Aimed at ${formatCell(target)}` : "Their turn";
  return target ? `Fire at ${formatCell(target)}` : "Tap a cell to aim";
}
