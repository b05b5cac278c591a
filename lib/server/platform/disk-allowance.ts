import { LRUCache } from "lru-cache";
import { DAY_MS } from "@/lib/protocol/days";
import type { Limits, Rate } from "./limits";
import type { Refused } from "./refused";

const MEGABYTE = 1_000_000;

/** In bytes. An hour's is 1,500 classic games, or 7,000 of the turn protocol. */
export const DISK_RATES: readonly Rate[] = [
  { of: "storage", most: 500 * MEGABYTE, seconds: 24 * 3_600 },
  { of: "storage", most: 150 * MEGABYTE, seconds: 3_600 },
];

const PLAYERS_REMEMBERED = 50_000;

/**
 * How much each address may add to the database. Guests cost nothing to make, so a limit for each
 * player is none. Everything is counted when it begins, at the most that it usually grows to, so
 * that no shot is ever refused.
 */
export class DiskAllowance {
  readonly #addresses = new LRUCache<string, string>({ max: PLAYERS_REMEMBERED, ttl: DAY_MS });

  constructor(private readonly limits: Limits) {}

  noteVisit(userId: string, address: string): void {
    this.#addresses.set(userId, address);
  }

  /** For what the site makes on a player's behalf. Those whom this process has not met share one. */
  addressOf(userId: string): string {
    return this.#addresses.get(userId) ?? "unmet";
  }

  async hasRoom(address: string): Promise<boolean> {
    return (await this.#refusalOf(address)) === null;
  }

  async requireRoom(address: string): Promise<void> {
    const refusal = await this.#refusalOf(address);
    if (refusal) throw refusal;
  }

  async count(address: string, bytes: number): Promise<void> {
    for (const rate of DISK_RATES) await this.limits.count(rate, address, bytes);
  }

  async #refusalOf(address: string): Promise<Refused | null> {
    for (const rate of DISK_RATES) {
      const refusal = await this.limits.refusalOf(rate, address);
      if (refusal) return refusal;
    }
    return null;
  }
}
