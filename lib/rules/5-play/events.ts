import type { Seat } from "../2-setup/seat";
import type { Setup } from "../2-setup/setup";
import type { LoggedShip, MoveRecord } from "../4-shots/records";

export interface Turn {
  readonly seat: Seat;
  /** At a table, fewer are due at a board that has fewer untried cells. */
  readonly shots: number;
  readonly deadline: number | null;
  /** The team-mate who is to take the turn of a seat that has left. */
  readonly standIn?: Seat;
}

export const END_REASONS = ["sunk", "resigned", "timeout", "left", "aborted"] as const;
export type EndReason = (typeof END_REASONS)[number];

export type LeavingCause = Exclude<EndReason, "sunk" | "aborted">;

/** Why a game ended with no winner. */
export interface Abort {
  readonly cause: LeavingCause;
  /** Who gave it up, left it or was late. Nobody, if it was declined, unused or called off. */
  readonly seats: readonly Seat[];
}

export interface Outcome {
  /** Null when the game was aborted. */
  readonly winner: Seat | null;
  readonly reason: EndReason;
  /** Old logs do not have it. */
  readonly abort?: Abort;
  /** At a table, each seat's place from 1, and its final points. */
  readonly places?: readonly number[];
  readonly points?: readonly number[];
}

export interface Ending {
  readonly outcome: Outcome;
  /** All fleets, shown to everyone. An aborted game shows none. */
  readonly fleets: readonly (readonly LoggedShip[])[] | null;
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
  /** Older logs leave out seat 1. */
  readonly seat?: Seat;
  /** Given while a table has more seats to fill. */
  readonly waiting?: true;
}

/** Before placing, seats were emptied, swapped, given a handicap, or closed up to begin. */
export interface Reseated extends Readiness, Omit<Setup, "rules" | "turnSeconds"> {
  readonly type: "reseated";
  /** For each seat, the seat that its player had before, or null if it is empty. */
  readonly from: readonly (Seat | null)[];
}

/** Some players have left a table that plays on. */
export interface Departed extends Readiness {
  readonly type: "left";
  readonly seats: readonly Seat[];
  readonly cause: LeavingCause;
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
  /** Only at a table. */
  readonly target?: Seat;

  readonly turn: Turn | null;
}

/** The game ended in some other way than by a shot. */
export interface Ended extends Ending {
  readonly type: "ended";
}

/** At a table, who wants a rematch and who does not. */
export interface RematchAnswers {
  readonly wanted?: readonly Seat[];
  readonly declined?: readonly Seat[];
}

export type RematchEvent =
  | ({
      readonly type: "rematch_offered" | "rematch_declined";
      readonly seat: Seat;
    } & RematchAnswers)
  | ({ readonly type: "rematch_started"; readonly rematchId: string } & Pick<
      RematchAnswers,
      "wanted"
    >);

/** Events record results, so a log is replayed without being judged again. */
export type GameEvent =
  | Created
  | Joined
  | Reseated
  | Departed
  | Placed
  | Withdrew
  | ClockStarted
  | Fired
  | Ended
  | RematchEvent;

/** The outcome, if this event ends its game. It reads a viewer's events too. */
export function outcomeIn(event: {
  readonly type: GameEvent["type"];
  readonly outcome?: Outcome;
}): Outcome | null {
  return event.outcome ?? null;
}
