import { advance, type EventView, type GameView, type SeatView } from "@/lib/rules";
import type { Identity } from "./players";

// A game as the site shows it: what the rules let a viewer see, and what the site adds.

export const ORIGINS = [
  "invite",
  "challenge",
  "computer",
  "quick_play",
  "rematch",
  "tournament",
] as const;
export type Origin = (typeof ORIGINS)[number];

export interface RatingNote {
  readonly rating: number;
  readonly provisional: boolean;
  /** What this game did to it, once it has. */
  readonly change: number | null;
}

/** A game in which either side had fewer has not properly begun. */
export const FEWEST_TURNS = 3;
/** Between the same two players, in any 24 hours. */
export const MOST_RATED_A_DAY = 3;

export const UNRATED_REASONS = ["few_turns", "same_pair"] as const;

/** What features add to a view. */
export interface GameNotes {
  /** Null in an unrated game. */
  readonly ratings: readonly (RatingNote | null)[] | null;
  /** Why a rated game moves no rating after all. */
  readonly whyUnrated: (typeof UNRATED_REASONS)[number] | null;
  /** How many of the player's earlier fleets the computer has studied. */
  readonly studied: number;
  /** Null also for a spectator who is not to know of the tournament. */
  readonly tournamentId: string | null;
  /** When the arena ends that this game is in. Null in any other game, and once it has ended in time. */
  readonly countsUntil: number | null;
}

export const NO_NOTES: GameNotes = {
  ratings: null,
  whyUnrated: null,
  studied: 0,
  tournamentId: null,
  countsUntil: null,
};

export interface View extends GameView<Identity>, GameNotes {
  readonly id: string;
  readonly origin: Origin;
  readonly listed: boolean;
  readonly rated: boolean;
  /** Shown only to those who are seated, while a seat is empty. */
  readonly inviteCode: string | null;
  /** The one player whom the invite is for, if it is a challenge. */
  readonly invited: Identity | null;
  /** Each seat's wins in the earlier games of a run of rematches, or null for a first game. */
  readonly series: readonly number[] | null;
}

export type PlayerView = Identity & SeatView;
export type ViewerEvent = EventView<Identity> & {
  /** When shots were fired, in epoch ms. Older logs do not say. */
  readonly at?: number;
};

export function advanceView(view: View, event: ViewerEvent): View {
  const next = advance(view, event);
  return next.phase === "waiting" && next.seat !== null ? next : { ...next, inviteCode: null };
}
