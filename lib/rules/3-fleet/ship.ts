import { type Direction, type Point, samePoint, step } from "../1-sea/point";
import type { ShipKind } from "../2-setup/rules";

/** Where a ship lies: its stern is `at`, and it reaches out in `direction`. */
export interface Placement {
  readonly at: Point;
  readonly direction: Direction;
}

export interface Hull extends Placement {
  readonly length: number;
}

export interface Ship extends ShipKind, Hull {
  /** The segments that were hit, counted from the stern. */
  readonly hits: readonly number[];
}

export function launch({ name, length }: ShipKind, { at, direction }: Placement): Ship {
  return { name, length, at, direction, hits: [] };
}

export function bowOf(hull: Hull): Point {
  return step(hull.at, hull.direction, hull.length - 1);
}

export function pointsOf(hull: Hull): Point[] {
  const points: Point[] = [];
  for (let segment = 0; segment < hull.length; segment++) {
    points.push(step(hull.at, hull.direction, segment));
  }
  return points;
}

export function segmentAt(hull: Hull, point: Point): number | null {
  const distance = Math.abs(point.row - hull.at.row) + Math.abs(point.column - hull.at.column);
  if (distance >= hull.length) return null;
  return samePoint(step(hull.at, hull.direction, distance), point) ? distance : null;
}

export function covers(hull: Hull, point: Point): boolean {
  return segmentAt(hull, point) !== null;
}

/** The ship after a shot at `point`. It is unchanged if the shot missed it or hit old damage. */
export function strike(ship: Ship, point: Point): Ship {
  const segment = segmentAt(ship, point);
  if (segment === null || ship.hits.includes(segment)) return ship;
  return { ...ship, hits: [...ship.hits, segment] };
}

export function isSunk(ship: Ship): boolean {
  return ship.hits.length === ship.length;
}
