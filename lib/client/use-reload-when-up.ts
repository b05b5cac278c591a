import { useEffect } from "react";
import { onOutageEnd, watchOutage } from "./outage";

/** For a page that cannot go on as it is. */
export function useReloadWhenUp(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    void watchOutage();
    return onOutageEnd(() => location.reload());
  }, [isWanted]);
}
