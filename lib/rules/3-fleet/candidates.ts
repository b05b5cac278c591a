import { CellSet, cellCount, cellOf } from "../1-sea/cell-set";
import type { Point } from "../1-sea/point";
import { allPoints, isWithin, type Size, squareAround } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import type { SeaMap } from "../2-setup/sea";
import { seaKey, seaOf } from "../2-setup/sea";
import type { ShipForm } from "../2-setup/shape";
import { formKey, orientationsOf } from "../2-setup/shape";
import { cached } from "../cached";
import type { ShipPosition } from "./ship";
import { positionOn } from "./ship";
import { tooClose } from "./spacing";

/** A place where a ship could lie. Its points are in reading order, so each is listed once. */
export interface Candidate extends ShipPosition, ShipForm {
  /** The key of its form. */
  readonly form: string;
  /** Its place among the candidates of that form. */
  readonly index: number;
  readonly cells: CellSet;
  /** The joins that hold its cells together. A square of four needs only three. */
  readonly links: readonly number[];
  /** The cells that no other ship may use, its own among them. */
  readonly keptClear: CellSet;
}

export interface Candidates {
  readonly all: readonly Candidate[];
  /** By cell. */
  readonly through: readonly (readonly Candidate[])[];
}

/** Stands in for a ship that is left out: it has one place, and is in nobody's way. */
export const NOWHERE: Candidate = {
  points: [],
  form: "",
  direction: "right",
  length: 0,
  index: 0,
  cells: new CellSet([]),
  links: [],
  keptClear: new CellSet([]),
};

/** Every place for a kind of ship on an empty sea. */
export const candidatesFor: (rules: Rules, form: ShipForm) => Candidates = cached(
  64,
  (rules, form) => `${seaKey(rules)} ${rules.spacing} ${formKey(form)}`,
  listCandidates,
);

export function clash(a: Candidate, b: Candidate): boolean {
  return a.cells.intersects(b.keptClear);
}

/** Numbers the join between two neighbouring cells, after the cells. Null unless they are neighbours. */
export function linkBetween(size: Size, one: number, other: number): number | null {
  const [first, second] = [Math.min(one, other), Math.max(one, other)];
  if (second - first === size.columns) return 2 * cellCount(size) + second;
  return second - first === 1 && second % size.columns !== 0 ? cellCount(size) + second : null;
}

function listCandidates(rules: Rules, { length, shape }: ShipForm): Candidates {
  const keptClearBy = allPoints(rules).map((point) =>
    squareAround(rules, point)
      .filter((other) => tooClose(rules.spacing, point, other))
      .map((other) => cellOf(rules, other)),
  );
  const through = keptClearBy.map((): Candidate[] => []);
  const form = formKey({ length, shape });
  const all = positionsOf(rules, { length, shape }).map(({ points, direction }, index) => {
    const cells = new CellSet(points.map((point) => cellOf(rules, point)));
    const links = linksWithin(rules, cells);
    const keptClear = new CellSet(cells.list.flatMap((cell) => keptClearBy[cell] ?? []));
    const candidate = { points, direction, length, shape, form, index, cells, links, keptClear };
    for (const cell of cells.list) through[cell]?.push(candidate);
    return candidate;
  });
  return { all, through };
}

function linksWithin(size: Size, cells: CellSet): number[] {
  const linkTo = (cell: number, other: number): number | null =>
    cells.has(other) ? linkBetween(size, cell, other) : null;
  return cells.list.flatMap((cell) => {
    const [left, up] = [linkTo(cell, cell - 1), linkTo(cell, cell - size.columns)];
    const closesSquare = left !== null && cells.has(cell - size.columns - 1);
    return [left, closesSquare ? null : up].filter((link) => link !== null);
  });
}

function positionsOf(map: SeaMap, form: ShipForm): ShipPosition[] {
  const sea = seaOf(map);
  const isAfloat = (point: Point): boolean => isWithin(map, point) && sea.has(cellOf(map, point));
  return orientationsOf(form)
    .flatMap((outline) =>
      allPoints(map).map((corner) =>
        outline.map(({ row, column }) => ({
          row: corner.row + row,
          column: corner.column + column,
        })),
      ),
    )
    .filter((points) => points.every(isAfloat))
    .map((points) => positionOn(points));
}
