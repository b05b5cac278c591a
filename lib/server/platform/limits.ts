import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import type { ErrorParams } from "@/lib/words/problems";
import { Refused } from "./refused";

/** A rate that is counted by address should leave room for a class of thirty behind one. */
export interface Rate {
  /** Names the refusal's sentence in the catalogue. */
  readonly of: ErrorParams<"too_often">["why"];
  readonly most: number;
  readonly seconds: number;
}

export const WRONG_CODES: Rate = { of: "wrong_codes", most: 600, seconds: 600 };

/** How often things may be done. Each process counts for itself. */
export class Limits {
  readonly #limiters = new Map<string, RateLimiterMemory>();

  constructor(private readonly enabled: boolean) {}

  /** Counts a use by a user or an address, and refuses it if that is too many. */
  async spend(rate: Rate, who: string, amount = 1): Promise<void> {
    if (this.enabled) await consume(this.#limiterOf(rate), who, rate.of, amount);
  }

  /** For a code that is typed. Only wrong ones count, so a whole class gets in from one address. */
  async guess<Found>(address: string, find: () => Promise<Found | null>): Promise<Found | null> {
    const refusal = await this.refusalOf(WRONG_CODES, address);
    if (refusal) throw refusal;
    const found = await find();
    if (found === null) await this.count(WRONG_CODES, address, 1);
    return found;
  }

  /** Counts what has been done already, and so cannot be refused. */
  async count(rate: Rate, who: string, amount: number): Promise<void> {
    if (this.enabled) await this.#limiterOf(rate).penalty(who, amount);
  }

  /** The refusal that a further use would get, if any. */
  async refusalOf(rate: Rate, who: string): Promise<Refused | null> {
    const use = await this.#limiterOf(rate).get(who);
    const isSpent = use && use.consumedPoints >= rate.most && use.msBeforeNext > 0;
    return isSpent ? tooOften(rate.of, use) : null;
  }

  #limiterOf(rate: Rate): RateLimiterMemory {
    const key = `${rate.of} ${rate.seconds}`;
    const limiter =
      this.#limiters.get(key) ??
      new RateLimiterMemory({ points: rate.most, duration: rate.seconds });
    this.#limiters.set(key, limiter);
    return limiter;
  }
}

export async function consume(
  limiter: RateLimiterMemory,
  key: string,
  why: Rate["of"],
  amount = 1,
): Promise<void> {
  try {
    await limiter.consume(key, amount);
  } catch (outcome) {
    throw outcome instanceof RateLimiterRes ? tooOften(why, outcome) : outcome;
  }
}

function tooOften(why: Rate["of"], { msBeforeNext }: RateLimiterRes): Refused {
  const retryAfter = Math.max(1, Math.ceil(msBeforeNext / 1000));
  return new Refused({ code: "too_often", params: { why }, retryAfter });
}
