import type { ReactNode } from "react";
import type { Cell } from "@/lib/rules";
import { pointKey, pointOf } from "@/lib/rules";
import { centreOf, spineOf } from "./marks";

export function Land({ cells }: { cells: readonly Cell[] }): ReactNode {
  const points = cells.map(pointOf);
  const spine = spineOf(points);
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <path d={spine} stroke="#56b4d3" strokeOpacity={0.6} strokeWidth={42} />
      <path d={spine} stroke="#f0dca4" strokeWidth={35} />
      <path d={spine} fill="#6cb35f" stroke="#6cb35f" strokeWidth={27} />
      {points.map((point) => (
        <use
          key={pointKey(point)}
          href={(point.row + point.column) % 2 ? "#hill" : "#palm"}
          transform={centreOf(point)}
        />
      ))}
    </g>
  );
}
