import type { ReactNode } from "react";

const [WIDTH, HEIGHT] = [300, 90];
const [AXIS, MARGIN] = [36, 8];

interface Props {
  readonly label: string;
  readonly points: readonly number[];
  readonly format: (value: number) => string;
}

export function LineChart({ label, points, format }: Props): ReactNode {
  const [low, high] = [Math.min(...points), Math.max(...points)];
  const x = (index: number): number =>
    AXIS + (index / Math.max(points.length - 1, 1)) * (WIDTH - AXIS - MARGIN);
  const y = (value: number): number =>
    MARGIN + ((high - value) / (high - low || 1)) * (HEIGHT - 2 * MARGIN);

  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} className="mt-2 w-full">
      {[...new Set([low, high])].map((value) => (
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
