import { useEffect, useState } from "react";
import type { GameState } from "@/lib/client/game-session";

const REDRAW_MS = 200;

/**
 * Whole seconds until a time on the server's clock, or null while that is unknown. It never reads
 * the device's date, which may be wrong.
 */
export function useCountdown(
  deadline: number | null,
  { timeSync, stoppedAt }: Pick<GameState, "timeSync" | "stoppedAt">,
  round: (seconds: number) => number = Math.round,
): number | null {
  function read(): number | null {
    if (deadline === null || timeSync === null) return null;
    const elapsed = (stoppedAt ?? performance.now()) - timeSync.at;
    return round(Math.max(0, (deadline - timeSync.serverTime - elapsed) / 1000));
  }

  const [, redraw] = useState<number | null>(null);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => redraw(read()), REDRAW_MS);
    return () => clearInterval(timer);
  });
  return read();
}
