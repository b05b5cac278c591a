import type { Rules } from "@/lib/rules";
import { seaOf, shotsInHuntTurn } from "@/lib/rules";

/** A bot is judged by this many of its latest fleets, and has no rank with fewer than `ranked`. */
export const LADDER_FLEETS = { counted: 1_000, ranked: 100 } as const;

export const MOST_HUNTS_IN_A_TRIAL = 100;

/** Half the width of the 95% interval of a mean. */
export function marginOf({ standardError }: { readonly standardError: number }): number {
  return 1.96 * standardError;
}

/** The most turns that a hunt under a preset can take: one shot at every cell, and every radar wasted. */
export function worstTurns(rules: Rules): number {
  return Math.ceil(seaOf(rules).size / shotsInHuntTurn(rules)) + rules.weapons.radar;
}
