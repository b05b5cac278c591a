import type { Seat, Seating } from "../2-setup/seat";
import type { GameEvent, Outcome, Placed, RematchAnswers, RematchEvent, Turn } from "./events";

export const PHASES = ["waiting", "placing", "battle", "over"] as const;
export type Phase = (typeof PHASES)[number];

export interface Rematch extends RematchAnswers {
  readonly offeredBy: Seat | null;
  readonly declinedBy: Seat | null;
  readonly gameId: string | null;
}

/** How far a game has come. None of it is secret, so a game and its views share it. */
export interface Progress {
  readonly phase: Phase;
  /** When a timed game is aborted for want of a fleet. Null until its clock starts. */
  readonly placeBy: number | null;
  readonly turn: Turn | null;
  readonly outcome: Outcome | null;
  readonly rematch: Rematch;
}

export const OPENING: Progress = {
  phase: "waiting",
  placeBy: null,
  turn: null,
  outcome: null,
  rematch: { offeredBy: null, declinedBy: null, gameId: null },
};

type PublicEvent = Exclude<GameEvent, Placed> | Omit<Placed, "fleet">;

/** The parts of a game's progress that an event changes. */
export function progressMade(before: Progress, event: PublicEvent): Partial<Progress> {
  switch (event.type) {
    case "created":
    case "withdrew":
      return {};
    case "joined":
      return event.waiting ? {} : { phase: "placing", placeBy: event.placeBy };
    case "reseated":
      return event.from.includes(null) ? {} : { phase: "placing", placeBy: event.placeBy };
    case "left":
    case "placed":
    case "clock_started":
      return {
        phase: event.turn ? "battle" : before.phase,
        placeBy: event.placeBy,
        turn: event.turn,
      };
    case "fired":
      return event.outcome ? finished(event.outcome) : { turn: event.turn };
    case "ended":
      return finished(event.outcome);
    case "rematch_offered":
    case "rematch_declined":
      return { rematch: rematchAfter(before.rematch, event) };
    case "rematch_started":
      // Someone who may not follow the rematch is given no id.
      if (!event.rematchId) return { rematch: OPENING.rematch };
      return {
        rematch: {
          ...before.rematch,
          ...(event.wanted && { wanted: event.wanted }),
          gameId: event.rematchId,
        },
      };
  }
}

function rematchAfter(
  before: Rematch,
  event: Exclude<RematchEvent, { type: "rematch_started" }>,
): Rematch {
  const { type, seat, wanted, declined } = event;
  if (wanted) return { ...OPENING.rematch, offeredBy: wanted[0] ?? null, wanted, declined };
  if (type === "rematch_offered") return { ...OPENING.rematch, offeredBy: seat };
  return { ...OPENING.rematch, declinedBy: before.offeredBy === seat ? null : seat };
}

export function deadlineOf(progress: Progress): number | null {
  return progress.turn?.deadline ?? progress.placeBy;
}

function finished(outcome: Outcome): Partial<Progress> {
  return { phase: "over", placeBy: null, turn: null, outcome };
}

/** Who is to take a turn. */
export function actorOf({ seat, standIn }: Turn): Seat {
  return standIn ?? seat;
}

export function hasWon(outcome: Outcome | null, seat: Seat | null): boolean {
  if (!outcome || seat === null) return false;
  return outcome.places ? outcome.places[seat] === 1 : outcome.winner === seat;
}

/** Each seat's wins in a run of rematches, with this game's added. */
export function seriesAfter(
  series: readonly number[] | null,
  { outcome, players }: Seating & Pick<Progress, "outcome">,
): readonly number[] {
  return players.map((_, seat) => (series?.[seat] ?? 0) + Number(hasWon(outcome, seat)));
}
