import { usePathname } from "next/navigation";

/** A whole room reads a tournament's big screen, so nothing of its viewer's own may appear there. */
export function useIsBigScreen(): boolean {
  return /^\/tournaments\/[^/]+\/screen$/.test(usePathname());
}
