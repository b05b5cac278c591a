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

/** How often things may be done. Each process counts for itself. */
export class Limits {
  readonly #limiters = new Map<Rate["of"], RateLimiterMemory>();

  constructor(private readonly enabled: boolean) {}

  /** Counts one use by a user or an address, and refuses it if that is too many. */
  async spend({ of, most, seconds }: Rate, who: string): Promise<void> {
    if (!this.enabled) return;
    const limiter =
      this.#limiters.get(of) ?? new RateLimiterMemory({ points: most, duration: seconds });
    this.#limiters.set(of, limiter);
    await consume(limiter, who, of);
  }
}

export async function consume(
  limiter: RateLimiterMemory,
  key: string,
  why: Rate["of"],
): Promise<void> {
  try {
    await limiter.consume(key);
  } catch (outcome) {
    if (!(outcome instanceof RateLimiterRes)) throw outcome;
    const retryAfter = Math.max(1, Math.ceil(outcome.msBeforeNext / 1000));
    throw new Refused({ code: "too_often", params: { why }, retryAfter });
  }
}
