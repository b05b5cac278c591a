import type { Level } from "@/lib/protocol/levels";
import type { Identity } from "@/lib/protocol/players";
import type { EndReason, Mode, Rules, ShipRecord, ShotRecord, Size } from "@/lib/rules";

export interface HistoryFilter {
  readonly mode?: Mode;
  readonly result?: "won" | "lost";
  /** A handle or a name, or failing that part of a name, whatever its case and accents. */
  readonly opponent?: string;
}

export interface Tally {
  readonly won: number;
  readonly lost: number;
}

export type LevelRecords = Readonly<Partial<Record<Level, Tally>>>;

export interface PastGame {
  /** Null, like `opponent`, for a visitor who may not find the opponent. */
  readonly id: string | null;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly opponent: Identity | null;
  /** At a table, the player's place among so many. */
  readonly table: { readonly place: number; readonly seats: number } | null;
  readonly won: boolean;
  readonly reason: EndReason;
  readonly shotsFired: number;
  readonly ratingChange: number | null;
  readonly endedAt: number;
  /** The loser's waters as the game ended, or at a table the player's own fleet. */
  readonly finalBoard: { readonly fleet: ShipRecord[]; readonly shots: ShotRecord[] };
}

/** A figure is null until there is a game to take it from. */
export interface Statistics {
  readonly total: Tally;
  readonly byMode: Readonly<Partial<Record<Mode, Tally>>>;
  readonly byLevel: LevelRecords;
  readonly hitRate: number | null;
  /** These two count only games for two that were won by sinking the whole fleet. */
  readonly meanShotsToWin: number | null;
  readonly quickestWin: { readonly gameId: string | null; readonly shots: number } | null;
  readonly winStreak: { readonly current: number; readonly best: number };
}

/** For each cell of one size of board, in reading order, the number of games in which it was used. */
export interface Habits extends Size {
  readonly games: number;
  readonly hiding: readonly number[];
  readonly opening: readonly number[];
}

export const OPENING_SHOTS = 5;
