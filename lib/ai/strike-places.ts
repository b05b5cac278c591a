import {
  allPoints,
  areaOf,
  DIRECTIONS,
  isEntry,
  type Size,
  type Strike,
  type Weapon,
} from "@/lib/rules";
import { cellCount, cellOf } from "./grid";

/** Where a weapon can be used, in cell numbers. */
export interface StrikePlace {
  readonly strike: Strike;
  /** In the order in which it meets them. */
  readonly cells: readonly number[];
  /** For each of those, its links to the ones before it. */
  readonly linksBack: readonly (readonly number[])[];
}

const MOST_CACHED = 48;
const cache = new Map<string, readonly StrikePlace[]>();

/** Every place on an empty board. */
export function possibleStrikes(size: Size, weapon: Weapon): readonly StrikePlace[] {
  const key = `${size.rows} ${size.columns} ${weapon}`;
  if (cache.size > MOST_CACHED) cache.clear();
  const places = cache.get(key) ?? listStrikes(size, weapon).map((strike) => placeOf(size, strike));
  cache.set(key, places);
  return places;
}

function listStrikes(size: Size, weapon: Weapon): Strike[] {
  return allPoints(size).flatMap((point): Strike[] => {
    if (weapon !== "torpedo") return [{ weapon, point }];
    return DIRECTIONS.filter((direction) => isEntry(size, point, direction)).map((direction) => ({
      weapon,
      point,
      direction,
    }));
  });
}

function placeOf(size: Size, strike: Strike): StrikePlace {
  const cells = areaOf(size, strike).map((point) => cellOf(size, point));
  const linksBack = cells.map((cell, index) =>
    cells.slice(0, index).flatMap((earlier) => linkBetween(size, cell, earlier) ?? []),
  );
  return { strike, cells, linksBack };
}

/** Numbered as a slot's links are. */
function linkBetween(size: Size, one: number, other: number): number | null {
  const [first, second] = [Math.min(one, other), Math.max(one, other)];
  if (second - first === size.columns) return 2 * cellCount(size) + second;
  return second - first === 1 && second % size.columns !== 0 ? cellCount(size) + second : null;
}
