import { useEffect, useState } from "react";
import { callApi, isFailure } from "./api";

/** Keeps the answer to a GET fresh while the tab is in view. A null path asks nothing. */
export function usePolled<T extends object>(path: string | null, initial: T, everyMs: number): T {
  const [value, setValue] = useState(initial);
  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    async function refresh(): Promise<void> {
      if (document.hidden || path === null) return;
      const answer = await callApi<T>("GET", path);
      if (wanted && !isFailure(answer)) setValue(answer);
    }
    // At once too, because Back brings the page as it was first drawn.
    void refresh();
    const timer = setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [path, everyMs]);
  return value;
}
