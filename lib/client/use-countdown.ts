import { useEffect, useState } from "react";
import type { GameState } from "./game-store";

const REDRAW_MS = 200;

/**
 * Whole seconds until a time on the server's clock, or null while that is unknown. It counts
 * from the server's last word and never reads the device's date, which may be wrong.
 */
export function useCountdown(deadline: number | null, sync: GameState["timeSync"]): number | null {
  const secondsLeft = secondsUntil(deadline, sync);
  const [, redraw] = useState(secondsLeft);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => redraw(secondsUntil(deadline, sync)), REDRAW_MS);
    return () => clearInterval(timer);
  }, [deadline, sync]);
  return secondsLeft;
}

function secondsUntil(deadline: number | null, sync: GameState["timeSync"]): number | null {
  if (deadline === null || sync === null) return null;
  const serverNow = sync.serverTime + (performance.now() - sync.at);
  // The last word took a moment to arrive, so rounding up would show a second too many.
  return Math.max(0, Math.round((deadline - serverNow) / 1000));
}
