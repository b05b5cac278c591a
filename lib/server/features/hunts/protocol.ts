import type { Day } from "@/lib/protocol/days";
import { addDays } from "@/lib/protocol/days";
import type { HuntInList } from "./schemas";

export interface Streak {
  readonly current: number;
  readonly best: number;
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
