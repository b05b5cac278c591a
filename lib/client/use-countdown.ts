import { useEffect, useState } from "react";
import type { GameState } from "./game-store";

const REDRAW_MS = 200;

type TimeSync = GameState["timeSync"];

/**
 * Whole seconds until a time on the server's clock, or null while that is unknown. It counts
 * from the server's last word and never reads the device's date, which may be wrong. That word
 * took a moment to arrive, so rounding up never reaches zero early but can show a second too many.
 */
export function useCountdown(
  deadline: number | null,
  sync: TimeSync,
  round: (seconds: number) => number = Math.round,
): number | null {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (deadline === null || sync === null) return;
    const timer = setInterval(() => redraw(round(secondsUntil(deadline, sync))), REDRAW_MS);
    return () => clearInterval(timer);
  }, [deadline, sync, round]);
  return deadline === null || sync === null ? null : round(secondsUntil(deadline, sync));
}

function secondsUntil(deadline: number, { serverTime, at }: NonNullable<TimeSync>): number {
  return Math.max(0, (deadline - serverTime - (performance.now() - at)) / 1000);
}
