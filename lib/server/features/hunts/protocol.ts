import type { Day } from "@/lib/protocol/days";
import { addDays } from "@/lib/protocol/days";
import type { Identity } from "@/lib/protocol/players";
import type { Mode, Rules, ShipRecord, ShotRecord } from "@/lib/rules";

export interface HuntView {
  readonly id: string;
  readonly player: Identity;
  /** Null for practice. */
  readonly daily: Day | null;
  /** Whether it was begun on its own day, and so counts for a streak. */
  readonly onTheDay: boolean;
  readonly rules: Rules;
  readonly shots: readonly ShotRecord[];
  /** How many shots the next turn takes. */
  readonly shotsDue: number;
  readonly par: number;
  readonly over: boolean;
  /** Null until it is over. */
  readonly fleet: readonly ShipRecord[] | null;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** How many hunts took this many shots. */
export interface Score {
  readonly shots: number;
  readonly hunts: number;
}

export interface HuntInList extends Pick<HuntView, "id" | "daily" | "par" | "over"> {
  readonly mode: Mode;
  readonly shots: number;
}

/** One date's fleet, as one reader may see it. */
export interface Daily {
  readonly date: Day;
  /** The reader's own date, as far as the server can believe it. */
  readonly today: Day;
  readonly par: number;
  readonly hunt: HuntView | null;
  readonly streak: Streak;
  /** Of the people who have finished it, and of Admiral's many hunts. */
  readonly scores: readonly Score[];
  readonly admiralScores: readonly Score[];
  /** The best of those with an account. */
  readonly leaders: readonly { readonly player: Identity; readonly shots: number }[];
  /** The reader's hunts of the last few weeks' fleets. */
  readonly recent: readonly HuntInList[];
}

export const RECENT_DAYS = 28;

/** Days in a row, before it is known whether the last of them is recent enough for the reader. */
export interface Run {
  readonly days: number;
  readonly best: number;
  readonly last: Day | null;
}

/** A streak lives until a whole day is missed. */
export function streakOn(today: Day, { days, best, last }: Run): Streak {
  return { current: last && last >= addDays(today, -1) ? days : 0, best };
}

export interface HuntRecord {
  readonly run: Run;
  readonly finished: number;
  /** The mean of shots less par, or null with no hunt finished. */
  readonly againstPar: number | null;
  readonly latest: readonly HuntInList[];
}
