/** A date in no time zone, as `2026-12-25`. Such texts sort as their dates do. */
export type Day = string;

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The world's clocks are between these many hours from UTC. */
const [WESTMOST, EASTMOST] = [-12, 14];

function dayInUtc(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

/** It counts dates and not hours, so a change of the clocks cannot skip a day or repeat one. */
export function addDays(day: Day, days: number): Day {
  return dayInUtc(Date.parse(day) + days * DAY_MS);
}

/** The first and last dates that are today somewhere. */
export function daysUnderWay(now: number): { readonly earliest: Day; readonly latest: Day } {
  return {
    earliest: dayInUtc(now + WESTMOST * HOUR_MS),
    latest: dayInUtc(now + EASTMOST * HOUR_MS),
  };
}

/** By this device's own zone. */
export function localDay(now: number): Day {
  return dayInUtc(now - new Date(now).getTimezoneOffset() * 60_000);
}

/** By this device's own zone. */
export function startOfLocalDay(day: Day): number {
  return new Date(`${day}T00:00`).getTime();
}
