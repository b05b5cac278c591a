import { setTimeout as pause } from "node:timers/promises";
import { makeMany, millisecondsOf } from "./figures";
import type { Table } from "./script";
import { SHOTS_IN_A_GAME } from "./script";
export async function withDealt<T>(
  count: number,
  open: () => Promise<Table>,
  measure: (tables: Table[]) => Promise<T>,
): Promise<T> {
  const tables = await makeMany(count, async () => {
    const table = await open();
    await table.deal();
    return table;
  });
  return measure(tables).finally(() => tables.map((table) => table.close()));
}

/** The time from each shot to the opponent hearing of it. */
export async function playPaced(
  table: Table,
  { from, shots, everyMs, afterMs }: Record<"from" | "shots" | "everyMs" | "afterMs", number>,
): Promise<number[]> {
  const start = performance.now() + afterMs;
  const times: number[] = [];
  for (let number = 0; number < shots; number++) {
    await pause(Math.max(start + number * everyMs - performance.now(), 0));
    times.push(await millisecondsOf(() => table.shoot(from + number)));
  }
  return times;
}

export async function playFlatOut(table: Table): Promise<void> {
  for (let number = 0; number < SHOTS_IN_A_GAME; number++) await table.shoot(number);
}
