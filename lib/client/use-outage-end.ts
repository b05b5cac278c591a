import { useEffect, useEffectEvent } from "react";
import { onOutageEnd } from "./outage";

/** Runs when the site is back after any request has failed to reach it. */
export function useOutageEnd(listener: () => unknown): void {
  const hear = useEffectEvent(listener);
  useEffect(() => onOutageEnd(() => void hear()), []);
}
