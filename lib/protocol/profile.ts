import type { Identity, Level, Mode, PresetName } from "@/lib/rules";

export interface HistoryFilter {
  readonly mode?: Mode;
  readonly result?: "won" | "lost";
  /** Any part of a handle or a display name, in any case. */
  readonly opponent?: string;
}

export interface Tally {
  readonly won: number;
  readonly lost: number;
}

export interface Leader {
  readonly player: Identity;
  readonly rating: number;
  readonly provisional: boolean;
  readonly games: number;
}

export interface RatingHistory extends Omit<Leader, "player"> {
  readonly mode: PresetName;
  /** The rating before the earliest game shown, and after each one since. */
  readonly points: readonly number[];
}

/** A figure is null until there is a game to take it from. */
export interface Statistics {
  readonly total: Tally;
  readonly byMode: Readonly<Partial<Record<Mode, Tally>>>;
  readonly byLevel: Readonly<Partial<Record<Level, Tally>>>;
  readonly hitRate: number | null;
  /** These two count only wins by sinking the whole fleet. */
  readonly meanShotsToWin: number | null;
  readonly quickestWin: { readonly gameId: string; readonly shots: number } | null;
  readonly winStreak: { readonly current: number; readonly best: number };
}

/** For each cell of a 10 by 10 board, in reading order, the number of games in which it was used. */
export interface Habits {
  readonly games: number;
  readonly hiding: readonly number[];
  readonly opening: readonly number[];
}

export const OPENING_SHOTS = 5;
