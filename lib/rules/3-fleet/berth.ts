import { allPoints, type Direction, isWithin, type Point, type Size, step } from "../1-sea/point";
import { bowOf, type Hull } from "./ship";
import { type Extent, extentOf } from "./spacing";

/** A place where a ship could lie. It always points right or down, so each is listed once. */
export interface Berth extends Hull {
  readonly extent: Extent;
}

export function fitsOn(size: Size, hull: Hull): boolean {
  return isWithin(size, hull.at) && isWithin(size, bowOf(hull));
}

export function berthsFor(size: Size, length: number): Berth[] {
  const points = allPoints(size);
  return axesFor(length)
    .flatMap((direction) => points.map((at) => berth(at, direction, length)))
    .filter((candidate) => fitsOn(size, candidate));
}

export function berthsThrough(size: Size, length: number, point: Point): Berth[] {
  return axesFor(length)
    .flatMap((direction) =>
      Array.from({ length }, (_, back) => berth(step(point, direction, -back), direction, length)),
    )
    .filter((candidate) => fitsOn(size, candidate));
}

export function berth(at: Point, direction: Direction, length: number): Berth {
  return { at, direction, length, extent: extentOf({ at, direction, length }) };
}

function axesFor(length: number): Direction[] {
  return length === 1 ? ["right"] : ["right", "down"];
}
