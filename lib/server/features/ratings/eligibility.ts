import { modeOf, type Rules } from "@/lib/rules";
import type { GameTerms } from "@/lib/server/games/hooks";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import type { ErrorParams } from "@/lib/words/problems";

type Obstacle = ErrorParams<"cannot_be_rated">["why"];

/** Why a game cannot be rated, or null if it can. An empty seat is judged when it is taken. */
function whyUnrated(rules: Rules, players: readonly (User | null | undefined)[]): Obstacle | null {
  const kinds = new Set(players.flatMap((player) => player?.kind ?? []));
  if (modeOf(rules) === "custom") return "custom_rules";
  if (kinds.has("computer")) return "against_computer";
  if ([...kinds].some((kind) => kind !== "account" && kind !== "bot")) return "needs_account";
  return kinds.size > 1 ? "person_and_bot" : null;
}

export function requireRateable(rules: Rules, players: readonly (User | null | undefined)[]): void {
  const why = whyUnrated(rules, players);
  if (why) throw refused("cannot_be_rated", { why });
}

/** A player who asks for a rated game is told why not. A game that the site makes is unrated instead. */
export function withRatingSettled(terms: GameTerms): GameTerms {
  const { origin, rules, occupants, invited } = terms;
  if (occupants.length > 2 || terms.handicap?.some(Boolean))
    throw refused("cannot_be_rated", { why: "table_or_handicap" });
  const wasAskedFor = origin === "invite" || origin === "challenge" || origin === "computer";
  if (!wasAskedFor) return { ...terms, rated: whyUnrated(rules, occupants) === null };
  requireRateable(rules, [...occupants, invited]);
  return terms;
}
