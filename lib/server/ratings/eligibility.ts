import { modeOf, type Rules } from "@/lib/rules";
import type { User } from "../auth/user";
import { Refused } from "../refused";

/** Why a game cannot be rated, or null if it can. An empty seat is judged when it is taken. */
export function whyUnrated(rules: Rules, players: readonly (User | null)[]): string | null {
  const kinds = new Set(players.flatMap((player) => player?.kind ?? []));
  if (modeOf(rules) === "custom") return "A game with custom rules cannot be rated.";
  if (kinds.has("computer")) return "A game against the computer cannot be rated.";
  if ([...kinds].some((kind) => kind !== "account" && kind !== "bot")) {
    return "Only accounts can play a rated game, so sign in first.";
  }
  return kinds.size > 1
    ? "People and bots are rated apart, so they cannot play a rated game."
    : null;
}

export function insistOnRated(rules: Rules, players: readonly (User | null)[]): void {
  const reason = whyUnrated(rules, players);
  if (reason) throw new Refused("cannot_be_rated", reason);
}
