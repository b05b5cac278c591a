import { addDays, type Day, daysUnderWay } from "@/lib/protocol/days";
import type { Run } from "./protocol";

/** `days` are those hunted on the day and finished, in order. */
export function runOf(days: readonly Day[]): Run {
  let [run, best] = [0, 0];
  let last: Day | null = null;
  for (const day of days) {
    run = last && addDays(last, 1) === day ? run + 1 : 1;
    best = Math.max(best, run);
    last = day;
  }
  return { days: run, best, last };
}

/** A player says what their date is. One that is today nowhere becomes the nearest that is. */
export function believedToday(claimed: Day | undefined, now: number): Day {
  const { earliest, latest } = daysUnderWay(now);
  if (!claimed || claimed < earliest) return earliest;
  return claimed > latest ? latest : claimed;
}
