import { artOf } from "@/components/board/display/display-of";
import type { BoardDisplay, DisplayedMark } from "@/components/board/drawing/board-display";
import type { Mode, Point } from "@/lib/rules";
import { formOf, pointOf } from "@/lib/rules";

interface Sketch {
  /** Each is its cells, with a star before a wreck. */
  readonly ships?: readonly string[];
  readonly land?: string;
  readonly marks?: Partial<Record<DisplayedMark["kind"], string>>;
}

const SKETCHES: Readonly<Record<Mode, Sketch>> = {
  classic: { ships: ["B1 B2 B3"], marks: { hit: "B3", miss: "A1 C2" } },
  salvo: { marks: { hit: "B1 C3", miss: "A2 B3 C1" } },
  islands: { ships: ["C1 C2"], land: "A1 A2 B3", marks: { miss: "A3" } },
  shapes: { ships: ["A1 A2 A3 B2"], marks: { miss: "C3" } },
  arsenal: { marks: { hit: "A2 B2", miss: "B1 B3 C2", sighted: "C3", clear: "A3" } },
  skirmish: { ships: ["A1 A2", "C3"], marks: { miss: "C1" } },
  streak: { marks: { hit: "B1 B2 B3" } },
  "sea-battle": { ships: ["*B2"], marks: { empty: "A1 A2 A3 B1 B3 C1 C2 C3" } },
  "blind-salvo": { marks: { unknown: "A1 B3 C2", miss: "A3" } },
  custom: { ships: ["B1 C1 C2"], land: "A3" },
};

/** In the order in which they are offered. */
export const PICTURED_MODES = Object.keys(SKETCHES) as Mode[];

/** A corner of a game, which shows what is particular to a mode. */
export function pictureOf(mode: Mode): BoardDisplay {
  const { ships = [], land, marks = {} } = SKETCHES[mode];
  const pointsIn = (cells: string): Point[] => cells.replace("*", "").split(" ").map(pointOf);
  return {
    rows: 3,
    columns: 3,
    land: land?.split(" "),
    ships: ships.map((cells) => {
      const points = pointsIn(cells);
      const kind = { name: "", ...formOf(points) };
      return {
        ...kind,
        points,
        direction: "right",
        art: artOf(kind),
        look: cells.startsWith("*") ? "sunk" : "afloat",
      };
    }),
    marks: Object.entries(marks).flatMap(([kind, cells]) =>
      pointsIn(cells).map((point) => ({ point, kind: kind as DisplayedMark["kind"] })),
    ),
  };
}
