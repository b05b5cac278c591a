import { ANSWER_TIMEOUT_MS } from "./outage";

/** A `Date` header leaves out the milliseconds, which are half a second on average. */
const DROPPED_MS = 500;

/**
 * How many milliseconds the site's clock is ahead of this device's, or null if it cannot be asked.
 * A page does not carry the time itself, since it may come from a cache.
 */
export async function measureClockOffset(): Promise<number | null> {
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
  const response = await fetch("/icon.svg", { method: "HEAD", cache: "no-store", signal }).catch(
    () => null,
  );
  const siteTime = Date.parse(response?.headers.get("Date") ?? "");
  return Number.isNaN(siteTime) ? null : siteTime + DROPPED_MS - Date.now();
}
