import { addDays, type Day, daysUnderWay } from "@/lib/protocol/days";
import type { Streak } from "./protocol";

/** `days` are those hunted on the day and finished, in order. A streak lives until a whole day is missed. */
export function streakOf(days: readonly Day[], today: Day): Streak {
  let [run, best] = [0, 0];
  let last: Day | undefined;
  for (const day of days) {
    run = last && addDays(last, 1) === day ? run + 1 : 1;
    best = Math.max(best, run);
    last = day;
  }
  return { current: last && last >= addDays(today, -1) ? run : 0, best };
}

/** A player says what their date is. One that is today nowhere becomes the nearest that is. */
export function believedToday(claimed: Day | undefined, now: number): Day {
  const { earliest, latest } = daysUnderWay(now);
  if (!claimed || claimed < earliest) return earliest;
  return claimed > latest ? latest : claimed;
}
