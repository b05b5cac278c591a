import type { Direction, Point } from "../1-sea/point";
import {
  DIRECTIONS,
  includesPoint,
  inReadingOrder,
  pointKey,
  samePoint,
  step,
} from "../1-sea/point";
import type { ShipKind } from "../2-setup/rules";
import type { ShipForm } from "../2-setup/shape";
import { formKey, formOf, isJoined } from "../2-setup/shape";

/** Where a ship lies. */
export interface ShipPosition {
  /** Those of a straight ship run from its stern to its bow. */
  readonly points: readonly Point[];
  /** The way that a straight ship faces. */
  readonly direction: Direction;
}

/** Where a player puts a ship: on these points, or in a line from its stern. */
export type Placement =
  | { readonly points: readonly Point[]; readonly direction?: Direction }
  | { readonly at: Point; readonly direction: Direction };

export interface Ship extends ShipKind, ShipPosition {
  /** The places among its points of those that were hit. */
  readonly hits: readonly number[];
}

export function placeShip(kind: ShipKind, placement: Placement): Ship {
  const { points, direction } =
    "at" in placement
      ? lineFrom(placement.at, placement.direction, kind.length)
      : positionOn(placement.points, placement.direction);
  return shipOf(kind, points, direction, []);
}

/** Every field is named. V8 gives the results of a spread ever new layouts, which slows all that reads them. */
function shipOf(
  { name, length, shape }: ShipKind,
  points: readonly Point[],
  direction: Direction,
  hits: readonly number[],
): Ship {
  return { name, length, shape, points, direction, hits };
}

export function lineFrom(stern: Point, direction: Direction, length: number): ShipPosition {
  const points = Array.from({ length }, (_, segment) => step(stern, direction, segment));
  return { points, direction };
}

/** Points that run along a line face that way. Any others are put in reading order. */
export function positionOn(given: readonly Point[], facing: Direction = "right"): ShipPosition {
  const headingOf = (points: readonly Point[]): Direction | undefined =>
    [facing, ...DIRECTIONS].find((direction) =>
      points.every((point, segment) =>
        samePoint(step(point, direction, -segment), points[0] ?? point),
      ),
    );
  const points = headingOf(given) ? given : inReadingOrder(given);
  return { points, direction: headingOf(points) ?? "right" };
}

/** The position after its board has been turned or mirrored, or it has been moved. */
export function mapPosition(position: ShipPosition, move: (point: Point) => Point): ShipPosition {
  const stern = sternOf(position);
  const ahead = move(step(stern, position.direction));
  const direction = DIRECTIONS.find((each) => samePoint(step(move(stern), each), ahead));
  return { points: position.points.map(move), direction: direction ?? position.direction };
}

export function sternOf({ points }: ShipPosition): Point {
  return points[0] as Point;
}

export function bowOf({ points }: ShipPosition): Point {
  return points.at(-1) as Point;
}

export function pointsOf({ points }: ShipPosition): readonly Point[] {
  return points;
}

export function covers({ points }: ShipPosition, point: Point): boolean {
  return includesPoint(points, point);
}

/** Whether a ship of this form, turned or mirrored as need be, covers exactly those points. */
export function hasForm({ points }: ShipPosition, form: ShipForm): boolean {
  const isWhole =
    points.length === form.length && new Set(points.map(pointKey)).size === form.length;
  return isWhole && isJoined(points) && formKey(formOf(points)) === formKey(form);
}

/** The ship after a shot at `point`. It is unchanged if the shot missed it or hit old damage. */
export function withHit(ship: Ship, point: Point): Ship {
  const segment = ship.points.findIndex((each) => samePoint(each, point));
  if (segment < 0 || ship.hits.includes(segment)) return ship;
  return shipOf(ship, ship.points, ship.direction, ship.hits.concat(segment));
}

export function isSunk(ship: Ship): boolean {
  return ship.hits.length === ship.length;
}
