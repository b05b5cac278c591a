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

/** More than a restart adds for players to reconnect. Past it, the time has truly been given back. */
const LONGEST_HOLD_SECONDS = 8;

/** A clock that was stopped stays at what it showed until the server's time has caught up. */
export function useHeldAfterStop(
  seconds: number | null,
  { view: { version }, stoppedAt }: Pick<GameState, "view" | "stoppedAt">,
): number | null {
  const [held, hold] = useState<{ version: number; stoppedAt: number; seconds: number } | null>(
    null,
  );
  if (stoppedAt !== null && seconds !== null && held?.stoppedAt !== stoppedAt)
    hold({ version, stoppedAt, seconds });
  if (seconds === null || held?.version !== version) return seconds;
  return seconds - held.seconds > LONGEST_HOLD_SECONDS ? seconds : Math.min(seconds, held.seconds);
}
