import type { Identity } from "@/lib/protocol/players";
import type { Setup } from "@/lib/rules";

export interface Invite extends Omit<Setup, "first"> {
  readonly code: string;
  readonly rated: boolean;
  readonly host: Identity;
  readonly players: readonly (Identity | null)[];
  /** The one player who may accept, if this is a challenge. */
  readonly invited: Identity | null;
  readonly state: "open" | "taken" | "closed";
  readonly isPlayer: boolean;
  /** Given to the players, and to everyone once the seat is taken, so that they can watch. */
  readonly gameId: string | null;
}
