import type { ReactNode } from "react";
import type { ChartMark } from "../board/chart";
import { Sea } from "../board/sea";

const ENTRIES: readonly (Omit<ChartMark, "point"> & { readonly meaning: string })[] = [
  { kind: "miss", meaning: "A miss" },
  { kind: "hit", meaning: "A hit" },
  { kind: "sunk", meaning: "Part of a sunken ship" },
  { kind: "miss", latest: true, meaning: "The last shot" },
  { kind: "empty", meaning: "Too close to a wreck to hold a ship" },
];

export function Legend(): ReactNode {
  return (
    <ul className="grid gap-3 sm:grid-cols-2">
      {ENTRIES.map(({ meaning, ...mark }) => (
        <li key={meaning} className="flex items-center gap-3">
          <span className="w-10 shrink-0">
            <Sea
              chart={{
                rows: 1,
                columns: 1,
                ships: [],
                marks: [{ ...mark, point: { row: 0, column: 0 } }],
              }}
            />
          </span>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
