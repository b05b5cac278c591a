import type { ReactNode } from "react";
import { Drawings } from "@/components/art/drawings";
import { Silhouette } from "@/components/board/drawing/silhouette";

/** For a home screen. The ship keeps clear of the edges, which phones cut to shapes of their own. */
export function AppIcon({ side }: { side: number }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      xmlns="http://www.w3.org/2000/svg"
      width={side}
      height={side}
      viewBox="-75 -75 150 150"
    >
      <Drawings />
      {["water", "ripples"].map((paint) => (
        <rect key={paint} x={-75} y={-75} width={150} height={150} fill={`url(#${paint})`} />
      ))}
      <g transform="rotate(-35) translate(-60 -20)">
        <Silhouette art="gunship" length={3} look="afloat" />
      </g>
      <use href="#mark-hit" transform="translate(0 -12) scale(1.5)" />
      <use href="#mark-miss" x={30} y={34} />
    </svg>
  );
}
