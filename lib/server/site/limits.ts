import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Refused } from "../refused";

/** Those counted by address leave room for a class of thirty, or their programs, behind one. */
export const RATES = {
  guests: { points: 600, duration: 600, of: "new players and recoveries from this address" },
  connections: { points: 1_200, duration: 60, of: "connections from this address" },
  games: { points: 600, duration: 60, of: "new games" },
  commands: { points: 3_000, duration: 10, of: "moves" },
  matches: { points: 6_000, duration: 60, of: "new games from this address" },
  turns: { points: 30_000, duration: 10, of: "turns from this address" },
  reviews: { points: 120, duration: 60, of: "new reviews from this address" },
  pictures: { points: 120, duration: 60, of: "new pictures from this address" },
  account: { points: 30, duration: 60, of: "changes and downloads" },
  chat: { points: 8, duration: 10, of: "messages" },
} as const;

export type Rated = keyof typeof RATES;

/** How often things may be done. Each process counts for itself. */
export class Limits {
  readonly #limiters = new Map<Rated, RateLimiterMemory>();

  constructor(private readonly enabled: boolean) {}

  /** Counts one use by a user or an address, and refuses it if that is too many. */
  async spend(what: Rated, who: string): Promise<void> {
    if (!this.enabled) return;
    const limiter = this.#limiters.get(what) ?? new RateLimiterMemory(RATES[what]);
    this.#limiters.set(what, limiter);
    await consume(limiter, who, RATES[what].of);
  }
}

export async function consume(limiter: RateLimiterMemory, key: string, of: string): Promise<void> {
  try {
    await limiter.consume(key);
  } catch (outcome) {
    if (!(outcome instanceof RateLimiterRes)) throw outcome;
    const retryAfter = Math.max(1, Math.ceil(outcome.msBeforeNext / 1000));
    const wait = retryAfter > 90 ? `${Math.ceil(retryAfter / 60)} min` : `${retryAfter} s`;
    throw new Refused("too_often", `Too many ${of}. Try again in ${wait}.`, { retryAfter });
  }
}
