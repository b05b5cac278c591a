export interface Estimate {
  readonly mean: number;
  readonly standardError: number;
}

export interface Summary extends Estimate {
  readonly games: number;
  readonly median: number;
  readonly p95: number;
}

export function summarise(values: readonly number[]): Summary {
  const games = values.length;
  const sorted = values.toSorted((a, b) => a - b);
  const quantile = (share: number): number => sorted[Math.ceil(share * games) - 1] ?? 0;
  const mean = values.reduce((sum, each) => sum + each, 0) / games;
  const variance =
    values.reduce((sum, each) => sum + (each - mean) ** 2, 0) / Math.max(games - 1, 1);
  const standardError = round(Math.sqrt(variance / games));
  return { games, mean: round(mean), standardError, median: quantile(0.5), p95: quantile(0.95) };
}

export function round(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}

/** With fewer, the games' own spread is too rough a guide. */
export const FEWEST_TO_JUDGE = 10;

/** Half the width of a mean's 95% interval, by a close fit to Student's t. */
export function marginOf({ games, standardError }: Summary): number {
  return (1.96 + 2.4 / (games - 1) + 3 / (games - 1) ** 2) * standardError;
}

/** How many more games would show a mean of this size to differ from 0, four times out of five. */
export function gamesToTell({ games, mean, standardError }: Summary): number {
  return Number(Math.ceil(games * (((2.8 * standardError) / mean) ** 2 - 1)).toPrecision(2));
}
