import type { Armoury } from "./armoury";
import type { Rules } from "./rules";
import type { Seat } from "./seat";

/** What is settled when a game is made. The last three are left out of a plain game for two. */
export interface Setup {
  readonly rules: Rules;
  readonly first: Seat;
  readonly turnSeconds: number | null;
  /** From 3 to 6. */
  readonly seats?: number;
  /** Even seats against odd. */
  readonly teams?: boolean;
  /** For each seat, how many more bombs it has, and as many more torpedoes. */
  readonly handicap?: readonly number[];
}

/** The setup alone, from something that has one. */
export function setupIn({ rules, first, turnSeconds, seats, teams, handicap }: Setup): Setup {
  return { rules, first, turnSeconds, seats, teams, handicap };
}

/** The seats, teams and handicap as a setup writes them. */
export function seatingTerms(
  seats: number,
  teams = false,
  handicap: readonly number[] = [],
): Pick<Setup, "seats" | "teams" | "handicap"> {
  return {
    seats: seats > 2 ? seats : undefined,
    teams: (seats > 2 && teams) || undefined,
    handicap: handicap.some(Boolean) ? handicap : undefined,
  };
}

/** The weapons that a seat begins with. */
export function armouryOf(
  { rules, handicap }: Pick<Setup, "rules" | "handicap">,
  seat: Seat,
): Armoury {
  const { bomb, torpedo, radar } = rules.weapons;
  const more = handicap?.[seat] ?? 0;
  return more ? { bomb: bomb + more, torpedo: torpedo + more, radar } : rules.weapons;
}
