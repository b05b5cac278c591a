import type { ReactNode } from "react";

const [WIDTH, HEIGHT] = [300, 90];
const [AXIS, MARGIN] = [36, 8];
const LEAST_RATING_SPAN = 200;

type Scale = readonly [low: number, high: number];

interface Props {
  readonly label: string;
  readonly points: readonly number[];
  /** The values at its foot and its top. Without it, the points are taken for ratings. */
  readonly scale?: Scale;
  readonly format: (value: number) => string;
}

/** Whole hundreds, and at least 200 points from foot to top, so that a small change looks small. */
function ratingScale(points: readonly number[]): Scale {
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const spare = Math.max(LEAST_RATING_SPAN - (most - least), 0) / 2;
  return [Math.floor((least - spare) / 100) * 100, Math.ceil((most + spare) / 100) * 100];
}

export function LineChart({
  label,
  points,
  scale = ratingScale(points),
  format,
}: Props): ReactNode {
  const [low, high] = scale;
  const x = (index: number): number =>
    AXIS + (index / Math.max(points.length - 1, 1)) * (WIDTH - AXIS - MARGIN);
  const y = (value: number): number =>
    MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN);

  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} className="mt-2 w-full">
      {[low, (low + high) / 2, high].map((value) => (
        <g key={value} transform={`translate(0 ${y(value)})`}>
          <text dy={3.5} className="fill-soft font-mono text-[11px]">
            {format(value)}
          </text>
          <path d={`M${AXIS} 0H${WIDTH}`} className="stroke-line" />
        </g>
      ))}
      <polyline
        points={points
          .map((value, index) => `${x(index).toFixed(1)},${y(value).toFixed(1)}`)
          .join(" ")}
        strokeWidth={2.25}
        strokeLinejoin="round"
        strokeLinecap="round"
        className="fill-none stroke-aim"
      />
    </svg>
  );
}
