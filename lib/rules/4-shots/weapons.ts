import { type Cell, formatCell } from "../1-sea/cell";
import {
  allPoints,
  type Direction,
  isWithin,
  neighbours,
  type Point,
  type Size,
  step,
} from "../1-sea/point";
import type { Armoury, Weapon } from "../2-setup/armoury";
import { type Board, shipAt } from "../3-fleet/board";
import { hasTried, type Tracking } from "./tracking";

/** One use of a weapon. */
export interface Strike {
  readonly weapon: Weapon;
  readonly point: Point;
  /** The way that a torpedo runs. */
  readonly direction?: Direction;
}

/** A strike as logs and views write it. */
export interface StrikeRecord extends Omit<Strike, "point"> {
  readonly cell: Cell;
}

/** What a radar showed of one cell. */
export interface Sighting {
  readonly cell: Cell;
  readonly ship: boolean;
}

/** What a player has left to use, and what their radars have shown. None of it is secret. */
export interface Equipment {
  readonly weapons: Armoury;
  readonly sightings: readonly Sighting[];
}

/** What a move that uses a weapon records beside its shots. */
export interface WeaponReport extends Partial<StrikeRecord> {
  readonly sightings?: readonly Sighting[];
}

export function recordStrike({ weapon, point, direction }: Strike): StrikeRecord {
  const cell = formatCell(point);
  return weapon === "torpedo" ? { weapon, cell, direction } : { weapon, cell };
}

/** The points that a weapon covers, tried or not, in the order in which it meets them. */
export function areaOf(size: Size, { weapon, point, direction = "right" }: Strike): Point[] {
  switch (weapon) {
    case "bomb":
      return [point, ...neighbours(size, point)];
    case "torpedo": {
      const length = Math.max(size.rows, size.columns);
      const run = Array.from({ length }, (_, distance) => step(point, direction, distance));
      return run.filter((each) => isWithin(size, each));
    }
    case "radar":
      return allPoints(size).filter(
        ({ row, column }) => Math.abs(row - point.row) <= 1 && Math.abs(column - point.column) <= 1,
      );
  }
}

/** The untried points that it could reach. A torpedo may stop short of the last. */
export function reachOf(size: Size, tracking: Tracking, strike: Strike): Point[] {
  return areaOf(size, strike).filter((point) => !hasTried(tracking, point));
}

/** Whether a torpedo that runs this way comes onto the board here. */
export function isEntry(size: Size, point: Point, direction: Direction): boolean {
  return !isWithin(size, step(point, direction, -1));
}

/** The points at which a strike fires ordinary shots. */
export function pointsStruck(
  size: Size,
  target: Board,
  tracking: Tracking,
  strike: Strike,
): Point[] {
  if (strike.weapon === "radar") return [];
  const reach = reachOf(size, tracking, strike);
  const stop = strike.weapon === "torpedo" ? reach.findIndex((point) => shipAt(target, point)) : -1;
  return stop < 0 ? reach : reach.slice(0, stop + 1);
}

export function reportOf(size: Size, target: Board, strike: Strike): WeaponReport {
  if (strike.weapon !== "radar") return recordStrike(strike);
  const sightings = areaOf(size, strike).map((point) => ({
    cell: formatCell(point),
    ship: shipAt(target, point) !== undefined,
  }));
  return { ...recordStrike(strike), sightings };
}

/** A move's weapon and nothing else of it. It is empty for ordinary shots. */
export function reportIn({ weapon, cell, direction, sightings }: WeaponReport): WeaponReport {
  if (!weapon) return {};
  return { weapon, cell, ...(direction && { direction }), ...(sightings && { sightings }) };
}

export function equipmentAfter(
  { weapons, sightings }: Equipment,
  { weapon, sightings: seen = [] }: WeaponReport,
): Equipment {
  if (!weapon) return { weapons, sightings };
  const fresh = seen.filter(({ cell }) => sightings.every((known) => known.cell !== cell));
  return {
    weapons: { ...weapons, [weapon]: weapons[weapon] - 1 },
    sightings: [...sightings, ...fresh],
  };
}
