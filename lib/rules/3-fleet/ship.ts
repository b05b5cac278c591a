import { type Direction, type Point, samePoint, step } from "../1-sea/point";
import type { ShipKind } from "../2-setup/rules";

/** Where a ship lies: its stern is `at`, and it reaches out in `direction`. */
export interface Placement {
  readonly at: Point;
  readonly direction: Direction;
}

export interface ShipPosition extends Placement {
  readonly length: number;
}

export interface Ship extends ShipKind, ShipPosition {
  /** The segments that were hit, counted from the stern. */
  readonly hits: readonly number[];
}

export function placeShip({ name, length }: ShipKind, { at, direction }: Placement): Ship {
  return { name, length, at, direction, hits: [] };
}

export function bowOf(position: ShipPosition): Point {
  return step(position.at, position.direction, position.length - 1);
}

export function pointsOf(position: ShipPosition): Point[] {
  const points: Point[] = [];
  for (let segment = 0; segment < position.length; segment++) {
    points.push(step(position.at, position.direction, segment));
  }
  return points;
}

export function segmentAt(position: ShipPosition, point: Point): number | null {
  const distance =
    Math.abs(point.row - position.at.row) + Math.abs(point.column - position.at.column);
  if (distance >= position.length) return null;
  return samePoint(step(position.at, position.direction, distance), point) ? distance : null;
}

export function covers(position: ShipPosition, point: Point): boolean {
  return segmentAt(position, point) !== null;
}

/** The ship after a shot at `point`. It is unchanged if the shot missed it or hit old damage. */
export function withHit(ship: Ship, point: Point): Ship {
  const segment = segmentAt(ship, point);
  if (segment === null || ship.hits.includes(segment)) return ship;
  return { ...ship, hits: [...ship.hits, segment] };
}

export function isSunk(ship: Ship): boolean {
  return ship.hits.length === ship.length;
}

/** The first and last row and column that a ship takes up. */
export function boundsOf(
  position: ShipPosition,
): Record<"top" | "left" | "bottom" | "right", number> {
  const points = pointsOf(position);
  const [rows, columns] = [points.map(({ row }) => row), points.map(({ column }) => column)];
  return {
    top: Math.min(...rows),
    left: Math.min(...columns),
    bottom: Math.max(...rows),
    right: Math.max(...columns),
  };
}
