import { useState } from "react";
import { isViewersMove } from "@/components/play/game/clock";
import type { Replay } from "@/components/play/replay/use-replay";
import type { View } from "@/lib/protocol/view";
import type { Seat } from "@/lib/rules";
import { isSunkAt, rivalsOf } from "@/lib/rules";

interface Look {
  readonly seat: Seat;
  /** A look at a board that cannot be fired at ends when this changes. */
  readonly during: string;
}

/** The rivals at whom the viewer can fire. */
export function targetsIn(view: View): Seat[] {
  const { seat, turn, players } = view;
  if (seat === null || !turn || players[seat]?.left) return [];
  return rivalsOf(view, seat).filter((rival) => !isSunkAt(view, rival));
}

/** Whose board is large. A player's turn finds a target there, and anyone else follows the shots until they choose. */
export function useShownSeat({ view, moves, rewound }: Replay): [Seat, (seat: Seat) => void] {
  const [chosen, choose] = useState<Seat | null>(null);
  const [look, setLook] = useState<Look | null>(null);
  const targets = targetsIn(view);
  const isOwnTurn = view.turn !== null && isViewersMove(view);
  const during = rewound ? `${moves.length}` : `${isOwnTurn}`;
  if (look && look.during !== during) setLook(null);

  function show(seat: Seat): void {
    if (targets.includes(seat)) choose(seat);
    setLook(targets.includes(seat) ? null : { seat, during });
  }

  if (look) return [look.seat, show];
  const [first] = targets;
  if (first === undefined) return [moves.at(-1)?.target ?? view.seat ?? 0, show];
  // A fleet that has just sunk stays in view until the next turn.
  const last = chosen ?? moves.findLast((move) => move.seat === view.seat)?.target ?? first;
  return [isOwnTurn && !targets.includes(last) ? first : last, show];
}
