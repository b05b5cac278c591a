import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { decimal } from "@/lib/words/formats";

const [WIDTH, HEIGHT] = [300, 90];
const [AXIS, MARGIN] = [36, 8];

export function RatingChart({ points }: { points: readonly number[] }): ReactNode {
  const t = useWords();
  const [low, high] = [Math.min(...points), Math.max(...points)];
  const x = (index: number): number =>
    AXIS + (index / Math.max(points.length - 1, 1)) * (WIDTH - AXIS - MARGIN);
  const y = (rating: number): number =>
    MARGIN + ((high - rating) / Math.max(high - low, 1)) * (HEIGHT - 2 * MARGIN);
  return (
    <svg
      role="img"
      aria-label={t("profile.ratingChart", {
        first: decimal(t, points[0] ?? 0),
        last: decimal(t, points.at(-1) ?? 0),
        games: points.length - 1,
      })}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      className="mt-2 w-full"
    >
      {[...new Set([low, high])].map((rating) => (
        <g key={rating} transform={`translate(0 ${y(rating)})`}>
          <text dy={3.5} className="fill-soft font-mono text-[11px]">
            {rating}
          </text>
          <path d={`M${AXIS} 0H${WIDTH}`} className="stroke-line" />
        </g>
      ))}
      <polyline
        points={points
          .map((rating, index) => `${x(index).toFixed(1)},${y(rating).toFixed(1)}`)
          .join(" ")}
        strokeWidth={2.25}
        strokeLinejoin="round"
        strokeLinecap="round"
        className="fill-none stroke-aim"
      />
    </svg>
  );
}
