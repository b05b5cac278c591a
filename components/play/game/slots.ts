import type { ReactNode } from "react";

/** The parts of a game's screens that depend on where it is played. */
export interface GameSlots {
  /** What can follow the game, given more buttons to go with it. */
  afterwards(buttons: ReactNode): ReactNode;
  /** What else can be done with it, given the move that is being looked at and more buttons. */
  links(move: number | null, buttons?: ReactNode): ReactNode;
}
