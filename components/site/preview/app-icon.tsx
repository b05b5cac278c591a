import type { ReactNode } from "react";
import { PAGE_COLOURS } from "../shell/page-colours";

/** For a home screen. The sight keeps clear of the edges, which phones cut to shapes of their own. */
export function AppIcon({ side }: { side: number }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      xmlns="http://www.w3.org/2000/svg"
      width={side}
      height={side}
      viewBox="-17 -17 34 34"
    >
      <rect x={-17} y={-17} width={34} height={34} fill={PAGE_COLOURS.dark} />
      <g fill="none" stroke="#ff6b50" strokeWidth={2.2} strokeLinecap="round">
        <circle r={7} />
        <path d="M0-10.5v6M0 4.5v6M-10.5 0h6M4.5 0h6" />
      </g>
    </svg>
  );
}
