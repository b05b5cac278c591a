import type { Rules } from "../2-setup/rules";
import type { Seat } from "../2-setup/seat";
import type { LoggedShip, MoveRecord } from "../4-shots/records";

export interface Turn {
  readonly seat: Seat;
  readonly shots: number;
  readonly deadline: number | null;
}

export const END_REASONS = ["sunk", "resigned", "timeout", "left", "aborted"] as const;
export type EndReason = (typeof END_REASONS)[number];

/** Why a game ended with no winner. */
export interface Abort {
  readonly cause: Exclude<EndReason, "sunk" | "aborted">;
  /** Who gave it up, left it or was late. Nobody, if it was declined, unused or called off. */
  readonly seats: readonly Seat[];
}

export interface Outcome {
  /** Null when the game was aborted. */
  readonly winner: Seat | null;
  readonly reason: EndReason;
  /** Old logs do not have it. */
  readonly abort?: Abort;
}

export interface Ending {
  readonly outcome: Outcome;
  /** Both fleets, shown to everyone. An aborted game shows none. */
  readonly fleets: readonly (readonly LoggedShip[])[] | null;
}

/** What is settled when a game is made. */
export interface Setup {
  readonly rules: Rules;
  readonly first: Seat;
  readonly turnSeconds: number | null;
}

/** What the game waits for next while fleets are being placed. A turn means battle has begun. */
export interface Readiness {
  readonly placeBy: number | null;
  readonly turn: Turn | null;
}

export interface Created extends Setup {
  readonly type: "created";
}

export interface Joined extends Readiness {
  readonly type: "joined";
}

export interface Placed extends Readiness {
  readonly type: "placed";
  readonly seat: Seat;
  readonly fleet: readonly LoggedShip[];
}

/** A player took their fleet back to rearrange it. */
export interface Withdrew {
  readonly type: "withdrew";
  readonly seat: Seat;
}

/** The players of a timed game are both present for the first time. */
export interface ClockStarted extends Readiness {
  readonly type: "clock_started";
}

/** One turn's shots, of which a radar has none. The turn that sinks the last ship carries the ending. */
export interface Fired extends Partial<Ending>, MoveRecord {
  readonly type: "fired";
  readonly seat: Seat;

  readonly turn: Turn | null;
}

/** The game ended in some other way than by a shot. */
export interface Ended extends Ending {
  readonly type: "ended";
}

export type RematchEvent =
  | { readonly type: "rematch_offered"; readonly seat: Seat }
  | { readonly type: "rematch_declined"; readonly seat: Seat }
  | { readonly type: "rematch_started"; readonly rematchId: string };

/** Events record results, so a log is replayed without being judged again. */
export type GameEvent =
  Created | Joined | Placed | Withdrew | ClockStarted | Fired | Ended | RematchEvent;

/** The outcome, if this event ends its game. It reads a viewer's events too. */
export function outcomeIn(event: {
  readonly type: GameEvent["type"];
  readonly outcome?: Outcome;
}): Outcome | null {
  return event.outcome ?? null;
}
