import { isPlayedOverDays, type Rules } from "@/lib/rules";

/** One of a pairing's two entrants. It is also their seat in its games. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export type Pair<T> = readonly [T, T];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function mapSides<T>(valueFor: (side: Side) => T): Pair<T> {
  return [valueFor(0), valueFor(1)];
}

export const FORMATS = ["knockout", "round-robin", "arena"] as const;
export type Format = (typeof FORMATS)[number];

export const ADMISSIONS = ["people", "bots", "anyone"] as const;
export type Admission = (typeof ADMISSIONS)[number];

export const TOURNAMENT_PHASES = ["open", "running", "over"] as const;
export const ENTRANT_STATES = ["in", "paused", "withdrawn", "removed"] as const;

export type EntrantState = (typeof ENTRANT_STATES)[number];

/** The last two follow from the pairings: out of a knockout, and still in when it was cancelled. */
export const STANDING_STATES = [...ENTRANT_STATES, "eliminated", "cancelled"] as const;

/** How a pairing was decided. In a void one, nobody scores. */
export const VERDICTS = ["played", "bye", "forfeit", "settled", "void"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const MOST_ENTRANTS: Readonly<Record<Format, number>> = {
  knockout: 128,
  "round-robin": 32,
  arena: 500,
};
export const MOST_GAMES = { people: 5, bots: 100 } as const;
export const TOURNAMENT_NAME_LENGTH = 40;

/** What a tournament is called once its organiser, whose name it may have borne, is deleted. */
export const NAMELESS = "Tournament";
/** With no clock, whoever keeps a game waiting this long loses it. */
export const UNTIMED_PATIENCE_MINUTES = 10;

export interface TournamentTerms {
  readonly format: Format;
  readonly rules: Rules;
  readonly turnSeconds: number | null;
  readonly games: number;
  /** An arena's length. */
  readonly minutes: number | null;
  readonly entrants: Admission;
}

export interface Medal {
  readonly entrantCount: number;
  readonly rank: number;
  /** Null for a viewer who is not to know of it. */
  readonly tournament: { readonly id: string; readonly name: string } | null;
}

export function knockoutRounds(entrants: number): number {
  return Math.ceil(Math.log2(Math.max(entrants, 2)));
}

/** The 95% Wilson interval of a win rate, which stays sensible for few games and for a clean sweep. */
export function winRateRange(wins: number, games: number): readonly [low: number, high: number] {
  const z = 1.96;
  const middle = (wins + z ** 2 / 2) / (games + z ** 2);
  const spread = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [Math.max(middle - spread, 0), Math.min(middle + spread, 1)];
}

/** The winner of two fair players needs about this share of the cells. */
const SHARE_FIRED_AT = 0.5;
const USUAL_SECONDS = {
  people: { placing: 45, turn: 5 },
  bots: { placing: 1, turn: 0.05 },
} as const;
/** Of a turn of days, people use about this much. */
const SHARE_OF_DAYS = 0.25;

/** A rough guess. */
export function estimatedSeconds(terms: TournamentTerms, entrants: number): number {
  const { format, rules, turnSeconds, games, minutes } = terms;
  if (format === "arena") return 60 * (minutes ?? 0);
  const usual = USUAL_SECONDS[terms.entrants === "bots" ? "bots" : "people"];
  const overDays = isPlayedOverDays(terms) && terms.entrants !== "bots";
  const turn = overDays
    ? (turnSeconds ?? 0) * SHARE_OF_DAYS
    : Math.min(turnSeconds ?? usual.turn, usual.turn);
  const shotsInTurn =
    rules.shots === "afloat" ? Math.max(0.7 * rules.fleet.length, 1) : rules.shots;
  const game =
    usual.placing + (2 * turn * SHARE_FIRED_AT * rules.rows * rules.columns) / shotsInTurn;
  if (format === "knockout") return knockoutRounds(entrants) * Math.max(0.85 * games, 1) * game;
  return (overDays ? 1 : entrants - 1 + (entrants % 2)) * games * game;
}

interface Place {
  readonly round: number;
  readonly place: number;
}

/** A knockout's pairing cannot be settled again once its winner's next one is drawn. */
export function hasGoneOn(
  { format, pairings }: { format: Format; pairings: readonly Place[] },
  { round, place }: Place,
): boolean {
  return (
    format === "knockout" &&
    pairings.some((next) => next.round === round + 1 && next.place === Math.floor(place / 2))
  );
}
