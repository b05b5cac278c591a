import { useEffect, useEffectEvent } from "react";

/** Runs as a page opens, and whenever its tab comes back to the front. */
export function useOnReturn(listener: () => unknown): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const hearIfShown = (): void => void (document.hidden || hear());
    void hear();
    document.addEventListener("visibilitychange", hearIfShown);
    return () => document.removeEventListener("visibilitychange", hearIfShown);
  }, []);
}
