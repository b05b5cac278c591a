import type { ReactNode } from "react";
import { ANGLES, centreOf } from "@/components/board/drawing/marks";
import type { SeaMap } from "@/lib/rules";
import { areaOf, type Point, pointKey, type WeaponMove } from "@/lib/rules";

interface Props {
  readonly size: SeaMap;
  readonly strike: WeaponMove;
  readonly isUntried: (point: Point) => boolean;
  /** Sets its colour. */
  readonly className?: string;
}

/** The cells that a weapon would reach, drawn over the sea. Arrows show a torpedo's way. */
export function Reach({ size, strike, isUntried, className = "text-aim" }: Props): ReactNode {
  const { direction } = strike;
  return (
    <g className={`reach ${className}`}>
      {areaOf(size, strike)
        .filter(isUntried)
        .map((point) => (
          <g key={pointKey(point)} transform={centreOf(point)}>
            <rect x={-17.5} y={-17.5} width={35} height={35} rx={5} stroke={direction && "none"} />
            {direction && (
              <path
                transform={`rotate(${ANGLES[direction]})`}
                d="M-17 0h6M-5 0h6M7 0h9M11-5l5 5l-5 5"
              />
            )}
          </g>
        ))}
    </g>
  );
}
