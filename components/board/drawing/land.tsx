import type { ReactNode } from "react";
import type { Cell } from "@/lib/rules";
import { pointOf } from "@/lib/rules";
import { spineOf } from "./marks";
import { CELL } from "./silhouette";

export function Land({ cells }: { cells: readonly Cell[] }): ReactNode {
  const points = cells.map(pointOf);
  const spine = spineOf(points);
  const trees = points.map(
    ({ row, column }) => `M${column * CELL + 14} ${row * CELL + 16}h0m11 8h0`,
  );
  return (
    <g className="land">
      <path className="land-beach" d={spine} />
      <path className="land-grass" d={spine} />
      <path className="land-trees" d={trees.join("")} />
    </g>
  );
}
