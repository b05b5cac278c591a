import type { Shot } from "@/lib/rules";
import { cellOf, type Point, pick, type Random, type Size } from "@/lib/rules";

/** Numbers the cells as they would be read with the board turned or mirrored some way. */
export type ScanOrder = (point: Point) => number;

/**
 * Breaking ties the same way all game keeps a search tidy, but would make every game alike. So
 * the way is chosen at random, and then recognised on later turns from the shots it led to.
 */
export function scanOrderFor(size: Size, shots: readonly Shot[], random: Random): ScanOrder {
  let orders = allScanOrders(size);
  for (const { point } of shots) {
    if (orders.length === 1) break;
    const earliest = Math.min(...orders.map((order) => order(point)));
    orders = orders.filter((order) => order(point) === earliest);
  }
  return pick(random, orders);
}

function allScanOrders(size: Size): ScanOrder[] {
  const { rows, columns } = size;
  const mirrors: ((point: Point) => Point)[] = [
    (point) => point,
    ({ row, column }) => ({ row: rows - 1 - row, column }),
    ({ row, column }) => ({ row, column: columns - 1 - column }),
    ({ row, column }) => ({ row: rows - 1 - row, column: columns - 1 - column }),
  ];
  return mirrors.flatMap((mirror): ScanOrder[] => [
    (point) => cellOf(size, mirror(point)),
    (point) => mirror(point).column * rows + mirror(point).row,
  ]);
}
