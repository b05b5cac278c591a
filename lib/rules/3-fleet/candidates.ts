import { CellSet, cellCount, cellOf } from "../1-sea/cell-set";
import { allPoints, type Direction, type Size, squareAround } from "../1-sea/point";
import type { Rules, ShipKind } from "../2-setup/rules";
import { isAtSea, seaKey } from "../2-setup/sea";
import { cached } from "../cached";
import { pointsOf, type ShipPosition } from "./ship";
import { tooClose } from "./spacing";

/** A place where a ship could lie. It always points right or down, so each is listed once. */
export interface Candidate extends ShipPosition {
  /** Its place among the candidates of its kind. */
  readonly index: number;
  readonly cells: CellSet;
  /** The joins between its neighbouring cells. */
  readonly links: readonly number[];
  /** The cells that no other ship may use, its own among them. */
  readonly keptClear: CellSet;
}

export interface Candidates {
  readonly all: readonly Candidate[];
  /** By cell. */
  readonly through: readonly (readonly Candidate[])[];
}

type Shape = Pick<ShipKind, "length">;

/** Stands in for a ship that is left out: it has one place, and is in nobody's way. */
export const NOWHERE: Candidate = {
  at: { row: 0, column: 0 },
  direction: "right",
  length: 0,
  index: 0,
  cells: new CellSet([]),
  links: [],
  keptClear: new CellSet([]),
};

/** Every place for a kind of ship on an empty sea. */
export const candidatesFor: (rules: Rules, shape: Shape) => Candidates = cached(
  64,
  (rules, { length }) => `${seaKey(rules)} ${rules.spacing} ${length}`,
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

function listCandidates(rules: Rules, shape: Shape): Candidates {
  const points = allPoints(rules);
  const keptClearBy = points.map((point) =>
    squareAround(rules, point)
      .filter((other) => tooClose(rules.spacing, point, other))
      .map((other) => cellOf(rules, other)),
  );
  const through = points.map((): Candidate[] => []);
  const all = positionsOf(rules, shape).map(({ at, direction, length }, index) => {
    const own = pointsOf({ at, direction, length }).map((point) => cellOf(rules, point));
    const links = own
      .slice(1)
      .flatMap((cell, back) => linkBetween(rules, cell, own[back] as number) ?? []);
    const keptClear = new CellSet(own.flatMap((cell) => keptClearBy[cell] ?? []));
    const candidate = { at, direction, length, index, cells: new CellSet(own), links, keptClear };
    for (const cell of own) through[cell]?.push(candidate);
    return candidate;
  });
  return { all, through };
}

function positionsOf(size: Size, { length }: Shape): ShipPosition[] {
  const axes: Direction[] = length === 1 ? ["right"] : ["right", "down"];
  return axes
    .flatMap((direction) => allPoints(size).map((at) => ({ at, direction, length })))
    .filter((position) => pointsOf(position).every((point) => isAtSea(size, point)));
}
