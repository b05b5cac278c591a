import rate from "glicko2-lite";
import { DAY_MS } from "@/lib/protocol/days";

export interface Glicko {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const NEWCOMER: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 };
export const PROVISIONAL_DEVIATION = 110;

const TAU = 0.5;
/** Over very many games volatility can feed on itself, and take the ratings with it. */
const HIGHEST_VOLATILITY = 0.1;
/** Glicko-2 works on a scale this much smaller than the one that is shown. */
const SCALE = 173.7178;
const IDLE_PERIOD_MS = 5 * DAY_MS;

/** The rating after one period with these results. On the site, each game is a period. */
export function afterGames(
  player: Glicko,
  results: readonly { readonly opponent: Glicko; readonly won: boolean }[],
): Glicko {
  const matches = results.map(({ opponent, won }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    won ? 1 : 0,
  ]);
  const volatility = Math.min(player.volatility, HIGHEST_VOLATILITY);
  const next = rate(player.rating, player.deviation, volatility, matches, { tau: TAU });
  return {
    rating: next.rating,
    deviation: next.rd,
    volatility: Math.min(next.vol, HIGHEST_VOLATILITY),
  };
}

/** Time without a game makes a rating less certain. */
export function afterIdling({ rating, deviation, volatility }: Glicko, idleMs: number): Glicko {
  const periods = Math.max(idleMs, 0) / IDLE_PERIOD_MS;
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return { rating, volatility, deviation: Math.min(grown, NEWCOMER.deviation) };
}

export function isProvisional({ deviation }: Glicko): boolean {
  return deviation > PROVISIONAL_DEVIATION;
}
