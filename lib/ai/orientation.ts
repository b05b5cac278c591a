import { type Point, pick, type Random, type Size, type Tracking } from "@/lib/rules";
import { cellOf } from "./grid";

/** Numbers the cells as they would be read with the board turned or mirrored some way. */
export type Reading = (point: Point) => number;

/**
 * Breaking ties the same way all game keeps a search tidy, but would make every game alike. So
 * the way is chosen at random, and then recognised on later turns from the shots it led to.
 */
export function readingFor(size: Size, tracking: Tracking, random: Random): Reading {
  let readings = allReadings(size);
  for (const { point } of tracking) {
    if (readings.length === 1) break;
    const earliest = Math.min(...readings.map((reading) => reading(point)));
    readings = readings.filter((reading) => reading(point) === earliest);
  }
  return pick(random, readings);
}

function allReadings(size: Size): Reading[] {
  const { rows, columns } = size;
  const mirrors: ((point: Point) => Point)[] = [
    (point) => point,
    ({ row, column }) => ({ row: rows - 1 - row, column }),
    ({ row, column }) => ({ row, column: columns - 1 - column }),
    ({ row, column }) => ({ row: rows - 1 - row, column: columns - 1 - column }),
  ];
  return mirrors.flatMap((mirror): Reading[] => [
    (point) => cellOf(size, mirror(point)),
    (point) => mirror(point).column * rows + mirror(point).row,
  ]);
}
