import { execFileSync } from "node:child_process";

export function quantile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.max(Math.ceil(share * values.length) - 1, 0)] ??
    Number.NaN
  );
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function report(label: string, value: number, unit = "", decimals = 1): void {
  console.log(`${label.padEnd(58)} ${value.toFixed(decimals).padStart(9)} ${unit}`);
}

export function residentMegabytes(pid: number | undefined): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024;
}

/** Makes many things, a few at a time. */
export async function makeMany<T>(count: number, make: () => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) {
    made.push(
      ...(await Promise.all(Array.from({ length: Math.min(20, count - made.length) }, make))),
    );
  }
  return made;
}
