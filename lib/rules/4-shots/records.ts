import { type Cell, formatCell, pointOf } from "../1-sea/cell";
import type { Direction } from "../1-sea/point";
import type { ShipKind } from "../2-setup/rules";
import { launch, type Ship } from "../3-fleet/ship";
import type { Answer, Shot } from "./tracking";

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
  return launch(record, { at: pointOf(record.at), direction: record.direction });
}

export function recordShot({ point, ...answer }: Shot): ShotRecord {
  return { cell: formatCell(point), ...answer };
}

export function readShot({ cell, ...answer }: ShotRecord): Shot {
  return { point: pointOf(cell), ...answer };
}
