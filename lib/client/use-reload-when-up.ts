import { useEffect } from "react";

const CHECK_MS = 3_000;

/** For a page that cannot go on as it is. */
export function useReloadWhenUp(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const timer = setInterval(async () => {
      const health = await fetch("/api/health").catch(() => null);
      if (health?.ok) location.reload();
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [isWanted]);
}
