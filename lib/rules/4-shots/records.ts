import { type Cell, formatCell, pointOf } from "../1-sea/cell";
import type { Direction } from "../1-sea/point";
import type { ShipKind } from "../2-setup/rules";
import { kindOf } from "../2-setup/rules";
import { placeShip, type Ship, sternOf } from "../3-fleet/ship";
import type { WeaponMove } from "./move";
import type { Answer, Shot, Sighting } from "./tracking";
import { WEAPON_RULES } from "./weapons";

/** A ship as a log writes it. Its damage follows from the shots at it. */
export interface LoggedShip extends ShipKind {
  /** A straight ship's stern, from which it reaches out in `direction`. */
  readonly at: Cell;
  readonly direction: Direction;
  /** Only a shaped ship needs them. */
  readonly cells?: readonly Cell[];
}

/** A ship as views write it. */
export interface ShipRecord extends LoggedShip {
  readonly cells: readonly Cell[];
}

export function recordShip(ship: Ship): ShipRecord {
  const [at, cells] = [formatCell(sternOf(ship)), ship.points.map(formatCell)];
  return { ...kindOf(ship), at, direction: ship.direction, cells };
}

export function logShip(ship: Ship): LoggedShip {
  const { cells, ...line } = recordShip(ship);
  return ship.shape ? { ...line, cells } : line;
}

export function readShip(record: LoggedShip): Ship {
  const { at, direction, cells } = record;
  return placeShip(
    record,
    cells ? { points: cells.map(pointOf), direction } : { at: pointOf(at), direction },
  );
}

/** A shot as logs and views write it. */
export interface ShotRecord extends Answer {
  readonly cell: Cell;
  /** At a table, the seat that it was fired at. */
  readonly target?: number;
}

export function recordShot({ point, ...answer }: Shot): ShotRecord {
  return { cell: formatCell(point), ...answer };
}

export function readShot({ cell, target: _, ...answer }: ShotRecord): Shot {
  return { point: pointOf(cell), ...answer };
}

export interface SightingRecord {
  readonly cell: Cell;
  readonly ship: boolean;
  readonly target?: number;
}

export function recordSighting({ point, holdsShip }: Sighting): SightingRecord {
  return { cell: formatCell(point), ship: holdsShip };
}

/** Radars can overlap, and a view lists each cell once. */
export function distinctSightings(sightings: readonly SightingRecord[]): SightingRecord[] {
  return [...new Map(sightings.map((each) => [`${each.cell} ${each.target}`, each])).values()];
}

export interface WeaponMoveRecord extends Omit<WeaponMove, "point"> {
  readonly cell: Cell;
}

export function recordWeaponMove({ weapon, point, direction }: WeaponMove): WeaponMoveRecord {
  const cell = formatCell(point);
  return WEAPON_RULES[weapon].effect === "runs" ? { weapon, cell, direction } : { weapon, cell };
}

export function readWeaponMove({ weapon, cell, direction }: WeaponMoveRecord): WeaponMove {
  return { weapon, point: pointOf(cell), direction };
}

/** What a whole turn did. */
export interface TurnTally {
  readonly hits: number;
  /** By name, in fleet order. */
  readonly sunk: readonly string[];
  /** Given only when different ships share one of those names. */
  readonly sunkKinds?: readonly ShipKind[];
}

/** A move and its answers, as logs and views write them. Only a move under counts has its tally. */
export interface MoveRecord extends Partial<WeaponMoveRecord>, Partial<TurnTally> {
  readonly shots: readonly ShotRecord[];
  readonly sightings?: readonly SightingRecord[];
}

/** The move alone, from something that holds one. */
export function moveRecordIn(holder: MoveRecord): MoveRecord {
  const { shots, hits, sunk, sunkKinds, weapon, cell, direction, sightings } = holder;
  return {
    shots,
    ...(sunk && { hits, sunk }),
    ...(sunkKinds && { sunkKinds }),
    ...(weapon && { weapon, cell }),
    ...(direction && { direction }),
    ...(sightings && { sightings }),
  };
}
