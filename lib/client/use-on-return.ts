import { useEffect, useEffectEvent } from "react";
import { useOutageEnd } from "./use-outage-end";

/** Runs as a page opens, whenever its tab comes back to the front, and when an outage ends. */
export function useOnReturn(listener: () => unknown): void {
  const hear = useEffectEvent(listener);
  useOutageEnd(listener);
  useEffect(() => {
    const hearIfShown = (): void => void (document.hidden || hear());
    void hear();
    document.addEventListener("visibilitychange", hearIfShown);
    return () => document.removeEventListener("visibilitychange", hearIfShown);
  }, []);
}
