import type { ReactNode } from "react";

/** The parts of a game's screens that depend on where it is played. */
export interface GameSlots {
  /** What can follow the game. */
  afterwards(): ReactNode;
  /** What else can be done with it, given the move that is being looked at and more buttons. */
  links(move: number | null, buttons?: ReactNode): ReactNode;
}
