import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Sea } from "@/components/board/drawing/sea";

const ENTRIES = [
  { kind: "miss", meaning: "miss" },
  { kind: "hit", meaning: "hit" },
  { kind: "sunk", meaning: "sunk" },
  { kind: "miss", latest: true, meaning: "latest" },
  { kind: "empty", meaning: "empty" },
  { kind: "unknown", meaning: "unknown" },
  { kind: "sighted", meaning: "sighted" },
  { kind: "clear", meaning: "clear" },
] as const;

export function Legend(): ReactNode {
  const t = useTranslator();
  return (
    <ul className="grid gap-3 sm:grid-cols-2">
      {ENTRIES.map(({ meaning, ...mark }) => (
        <li key={meaning} className="flex items-center gap-3">
          <span className="w-10 shrink-0">
            <Sea
              display={{
                rows: 1,
                columns: 1,
                ships: [],
                marks: [{ ...mark, point: { row: 0, column: 0 } }],
              }}
            />
          </span>
          {t(`guide.legend.${meaning}`)}
        </li>
      ))}
    </ul>
  );
}
