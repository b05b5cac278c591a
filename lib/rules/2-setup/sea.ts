import type { Cell } from "../1-sea/cell";
import { formatCell } from "../1-sea/cell";
import { CellSet, cellOf } from "../1-sea/cell-set";
import { allPoints, inReadingOrder, isWithin, type Point, type Size } from "../1-sea/point";
import { cached } from "../cached";

/** A board with nothing on it but its land. */
export interface SeaMap extends Size {
  /** In reading order. No ship lies there and no shot falls there. */
  readonly land?: readonly Cell[];
}

/** Equal for two boards exactly when they have the same sea. */
export function seaKey({ rows, columns, land = [] }: SeaMap): string {
  return `${rows} ${columns} ${land}`;
}

/** The cells where a ship may lie and a shot may fall. */
export const seaOf: (map: SeaMap) => CellSet = cached(64, seaKey, (map) => {
  const water = allPoints(map).filter((point) => !isLand(map, point));
  return new CellSet(water.map((point) => cellOf(map, point)));
});

export function isLand({ land }: SeaMap, point: Point): boolean {
  return land?.includes(formatCell(point)) ?? false;
}

export function isAtSea(map: SeaMap, point: Point): boolean {
  return isWithin(map, point) && !isLand(map, point);
}

/** As rules write it: each cell once, and nothing at all for an open sea. */
export function landOn(points: readonly Point[]): SeaMap["land"] {
  return points.length > 0 ? [...new Set(inReadingOrder(points).map(formatCell))] : undefined;
}
