import {
  findWrecks,
  type Hull,
  kindsAfloat,
  type Point,
  pointsOf,
  type Rules,
  type ShipKind,
  type Tracking,
  type Wreck,
} from "@/lib/rules";
import { cellOf, type Slot, slotsFor } from "../grid";

/** A position as its board shows it: with every wreck drawn, and no order to the shots. */
export interface PuzzlePosition {
  readonly wrecks: readonly Wreck[];
  /** The hits that are on no wreck. */
  readonly hits: readonly number[];
  readonly afloat: readonly Candidate[];
}

/** A ship afloat, and the places where it could lie if it were the only one. */
export interface Candidate extends ShipKind {
  readonly slots: readonly Slot[];
}

/** What an arrangement must do. A proof is a few of these that cannot all be done. */
export interface Demands {
  readonly cover: readonly number[];
  readonly place: readonly Candidate[];
}

/** For rules under which ships may touch. Null if the place of some wreck is not certain. */
export function positionOf(rules: Rules, tracking: Tracking): PuzzlePosition | null {
  const wrecks = findWrecks(rules, tracking);
  const kinds = kindsAfloat(rules, tracking);
  if (wrecks.length + kinds.length < rules.fleet.length) return null;

  const wreckage = wrecks.flatMap(pointsOf).map((point) => cellOf(rules, point));
  const tried = new Set(tracking.map((shot) => cellOf(rules, shot.point)));
  const hits = tracking
    .filter((shot) => shot.result === "hit")
    .map((shot) => cellOf(rules, shot.point))
    .filter((cell) => !wreckage.includes(cell));
  const floatsIn = ({ cells }: Slot): boolean =>
    cells.every((cell) => !tried.has(cell) || hits.includes(cell)) &&
    cells.some((cell) => !tried.has(cell));
  const afloat = kinds.map(({ name, length }) => ({
    name,
    length,
    slots: slotsFor(rules, length).all.filter(floatsIn),
  }));
  return { wrecks, hits, afloat };
}

export type Placing = readonly [ship: Candidate, slot: Slot];

/** A way to meet the demands that leaves one cell empty, or null if there is none. One ship may be placed already. */
export function arrange(
  { afloat }: PuzzlePosition,
  { cover, place }: Demands,
  empty: number,
  given?: Placing,
): Map<Candidate, Slot> | null {
  const placed = new Map<Candidate, Slot>(given && [given]);
  const taken = new Set([empty, ...(given?.[1].cells ?? [])]);

  function fitsWith(ship: Candidate, slot: Slot): boolean {
    if (slot.cells.some((cell) => taken.has(cell))) return false;
    placed.set(ship, slot);
    for (const cell of slot.cells) taken.add(cell);
    if (meetsTheRest()) return true;
    placed.delete(ship);
    for (const cell of slot.cells) taken.delete(cell);
    return false;
  }

  function meetsTheRest(): boolean {
    const hit = cover.find((cell) => !taken.has(cell));
    if (hit !== undefined) {
      return afloat.some(
        (ship) =>
          !placed.has(ship) &&
          ship.slots.some((slot) => slot.cells.includes(hit) && fitsWith(ship, slot)),
      );
    }
    const ship = place.find((each) => !placed.has(each));
    return !ship || ship.slots.some((slot) => fitsWith(ship, slot));
  }

  return meetsTheRest() ? placed : null;
}

/** A whole fleet, in fleet order, that gives the same answers and has no ship at `empty`. Null if that cell is sure. */
export function fleetAvoiding(rules: Rules, tracking: Tracking, empty: Point): Hull[] | null {
  const position = positionOf(rules, tracking);
  const placed =
    position &&
    arrange(position, { cover: position.hits, place: position.afloat }, cellOf(rules, empty));
  if (!placed) return null;
  const ships = [
    ...position.wrecks,
    ...[...placed].map(([{ name }, { berth }]) => ({ ...berth, name })),
  ];
  // A puzzle's ships all have different names.
  return rules.fleet.flatMap((kind) => ships.find((ship) => ship.name === kind.name) ?? []);
}
