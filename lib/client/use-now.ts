import { useEffect, useSyncExternalStore } from "react";
import type { Day } from "@/lib/protocol/days";
import { localDay } from "@/lib/protocol/days";
import { measureClockOffset } from "./site-clock";

const TICK_MS = 15_000;

const listeners = new Set<() => void>();
let offset: number | null = null;
let now: number | null = null;
let timer: ReturnType<typeof setInterval> | undefined;

function tick(): void {
  now = offset === null ? null : Date.now() + offset;
  for (const listener of listeners) listener();
}

/** With no network, the device's own clock is all that there is. */
async function measure(): Promise<void> {
  if (document.hidden && offset !== null) return;
  offset = (await measureClockOffset()) ?? offset ?? 0;
  tick();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  if (listeners.size === 1) {
    timer = setInterval(tick, TICK_MS);
    // A device's clock is most often changed while the page is out of sight.
    document.addEventListener("visibilitychange", measure);
    if (offset === null) void measure();
    else tick();
  }
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    clearInterval(timer);
    document.removeEventListener("visibilitychange", measure);
  };
}

/** For a request, which can wait until the site's time is known. */
export async function siteNow(): Promise<number> {
  if (offset === null) await measure();
  return Date.now() + (offset ?? 0);
}

/** The site's time to within 15 seconds, whatever the device's clock says. Null until it is known. */
export function useNow(): number | null {
  return useSyncExternalStore(
    subscribe,
    () => now,
    () => null,
  );
}

/** The same, to the second. */
export function useNowEachSecond(): number | null {
  useEffect(() => {
    const quickTimer = setInterval(tick, 1_000);
    return () => clearInterval(quickTimer);
  }, []);
  return useNow();
}

/** The reader's date: by the site's clock, in the device's zone. Null until it is known. */
export function useToday(): Day | null {
  const time = useNow();
  return time === null ? null : localDay(time);
}
