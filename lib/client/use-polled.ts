import { useEffect, useEffectEvent, useState } from "react";
import { type Failure, isFailure } from "@/lib/protocol/errors";

/** Keeps an answer fresh while the tab is in view. */
export function usePolled<T extends object>(...polling: Parameters<typeof usePolledState<T>>): T {
  return usePolledState(...polling)[0];
}

/** The same, with a way to take in a newer answer. */
export function usePolledState<T extends object>(
  read: () => Promise<T | Failure>,
  initial: T,
  everyMs: number,
): [T, (answer: T) => void] {
  const [value, setValue] = useState(initial);
  const refresh = useEffectEvent(async () => {
    if (document.hidden) return;
    const answer = await read();
    if (!isFailure(answer)) setValue(answer);
  });
  useEffect(() => {
    // At once too, because Back brings the page as it was first drawn.
    void refresh();
    const timer = setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [everyMs]);
  return [value, setValue];
}
