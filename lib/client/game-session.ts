import type { PlayerCommandInput } from "@/lib/protocol/commands";
import type { Problem } from "@/lib/protocol/errors";
import type { Presence } from "@/lib/protocol/socket";
import type { View, ViewerEvent } from "@/lib/protocol/view";

/** Why a command is being sent again. */
export type Setback = "no_answer" | "not_stored";

/**
 * The server's time, and this device's `performance.now()` when it was asked for. Counting from the
 * question, not the answer, leaves a shot the time that it needs to reach the server.
 */
export interface TimeSync {
  readonly serverTime: number;
  readonly at: number;
}

export interface GameState {
  readonly view: View;
  /** Every event from the first, as this viewer may see it. */
  readonly events: readonly ViewerEvent[];
  readonly presence: Presence;
  readonly link: "connecting" | "live" | "lost";
  readonly retrying: Setback | null;
  /** How many times the game has been read afresh: on connecting, and after anything was missed. */
  readonly syncCount: number;
  /** Null until live. */
  readonly timeSync: TimeSync | null;
  /** The `performance.now()` since which the game's clock seems to have stood still. */
  readonly stoppedAt: number | null;
}

/** All that a game's screens are given. They do not know where the game is played. */
export interface GameSession extends GameState {
  /** Whether both players are looking at this one screen. */
  readonly isSharedDevice?: boolean;
  /** Null means that the command is stored and its event is in the state. */
  readonly send: (command: PlayerCommandInput) => Promise<Problem | null>;
}
