import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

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

/** Timings on a shared machine vary, so a figure is the median of this many rounds. */
export const ROUNDS = Number(process.env.ROUNDS ?? 5);

export function reportRounds(
  label: string,
  values: readonly number[],
  unit: string,
  decimals = 0,
): void {
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(decimals),
  );
  report(label, quantile(values, 0.5), `${unit} (${least} to ${most})`, decimals);
}

/** Measures in turn, round after round, and each one's ratio to the first within its round. */
export async function compare(
  unit: string,
  contenders: Readonly<Record<string, () => Promise<number>>>,
): Promise<void> {
  const rates = Object.entries(contenders).map(([name, measure]) => ({
    name,
    measure,
    each: [] as number[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { measure, each } of rates) each.push(await measure());
  }
  const [baseline] = rates;
  for (const { name, each } of rates) {
    reportRounds(name, each, unit);
    if (each === baseline?.each) continue;
    const ratios = each.map((rate, round) => rate / (baseline?.each[round] ?? 0));
    reportRounds(`  against ${baseline?.name}`, ratios, "times", 3);
  }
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

/** Of all its threads, since it started. Linux counts it in hundredths of a second. */
export function processorMs(pid: number | undefined): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  return 10 * (Number(user) + Number(system));
}
