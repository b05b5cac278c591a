import { type Cell, formatCell, pointOf } from "../1-sea/cell";
import type { Direction } from "../1-sea/point";
import type { ShipKind } from "../2-setup/rules";
import { placeShip, type Ship } from "../3-fleet/ship";
import type { WeaponMove } from "./move";
import type { Answer, Observation, Shot, Sighting } from "./tracking";
import { WEAPON_RULES } from "./weapons";

/** A ship as logs and views write it. Its damage follows from the other side's shots. */
export interface ShipRecord extends ShipKind {
  readonly at: Cell;
  readonly direction: Direction;
}

/** A shot as logs and views write it. */
export interface ShotRecord extends Answer {
  readonly cell: Cell;
}

export function recordShip({ name, length, at, direction }: Ship): ShipRecord {
  return { name, length, at: formatCell(at), direction };
}

export function readShip(record: ShipRecord): Ship {
  return placeShip(record, { at: pointOf(record.at), direction: record.direction });
}

export function recordShot({ point, ...answer }: Shot): ShotRecord {
  return { cell: formatCell(point), ...answer };
}

export function readShot({ cell, ...answer }: ShotRecord): Shot {
  return { point: pointOf(cell), ...answer };
}

export interface SightingRecord {
  readonly cell: Cell;
  readonly ship: boolean;
}

export function recordSighting({ point, holdsShip }: Sighting): SightingRecord {
  return { cell: formatCell(point), ship: holdsShip };
}

/** Radars can overlap, and a view lists each cell once. */
export function distinctSightings(sightings: readonly SightingRecord[]): SightingRecord[] {
  return [...new Map(sightings.map((each) => [each.cell, each])).values()];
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

/** A move and what it was told, as logs and views write them. None of it is secret. */
export interface MoveRecord extends Partial<WeaponMoveRecord> {
  readonly shots: readonly ShotRecord[];
  readonly sightings?: readonly SightingRecord[];
}

/** The move alone, from something that holds one. */
export function moveRecordIn({
  shots,
  weapon,
  cell,
  direction,
  sightings,
}: MoveRecord): MoveRecord {
  if (!weapon) return { shots };
  return { shots, weapon, cell, ...(direction && { direction }), ...(sightings && { sightings }) };
}

/** It reads a move, or all of a seat's moves as a view gives them. */
export function observationsIn({
  shots,
  sightings = [],
}: Pick<MoveRecord, "shots" | "sightings">): Observation[] {
  const seen = sightings.map(({ cell, ship }) => ({ point: pointOf(cell), holdsShip: ship }));
  return [...shots.map(readShot), ...seen];
}
