import type { EntrantState, Pair, Side, TournamentTerms, Verdict } from "./protocol";
import { otherSide, SIDES } from "./protocol";

// A tournament as plain data. The files that read it are pure, and are handed the time and new ids.

export interface Entrant {
  readonly number: number;
  readonly seed: number;
  readonly state: EntrantState;
  /** A bot or the computer. */
  readonly isProgram: boolean;
  readonly isComputer: boolean;
}

export interface Pairing {
  /** Its place in the list of pairings. */
  readonly number: number;
  readonly round: number;
  readonly place: number;
  /** Entrants' numbers, by their seats in its games. A lone player comes first. */
  readonly players: Pair<number | null>;
  /** Who fires first in its first game. They then take turns. */
  readonly first: Side;
  readonly gameIds: readonly string[];
  readonly runningGameId: string | null;
  readonly wins: Pair<number>;
  readonly verdict: Verdict | null;
  readonly winner: Side | null;
  readonly endedAt: number | null;
  /** Since when its next game has waited for a player who is busy elsewhere. */
  readonly heldSince?: number;
}

export interface TournamentState extends Pick<TournamentTerms, "format" | "games" | "turnSeconds"> {
  readonly entrants: readonly Entrant[];
  readonly pairings: readonly Pairing[];
}

/** Two who are to meet. */
export type Meeting = Pick<Pairing, "round" | "place" | "players"> & { readonly first?: Side };

/** The games that win a knockout's pairing. */
export function gamesToWin({ games }: Pick<TournamentState, "games">): number {
  return Math.floor(games / 2) + 1;
}

export function isOut({ state }: Entrant): boolean {
  return state === "withdrawn" || state === "removed";
}

export function bySeed({ entrants }: TournamentState): Entrant[] {
  return entrants.toSorted((a, b) => a.seed - b.seed);
}

export function winnerOf({ players, winner }: Pairing): number | null {
  return winner === null ? null : players[winner];
}

/** Each entrant's pairings, oldest first, with their side in each. */
export function historiesIn({
  entrants,
  pairings,
}: TournamentState): Map<number | null, [Pairing, Side][]> {
  const histories = new Map<number | null, [Pairing, Side][]>(
    entrants.map(({ number }) => [number, []]),
  );
  for (const pairing of pairings) {
    for (const side of SIDES) histories.get(pairing.players[side])?.push([pairing, side]);
  }
  return histories;
}

export function firstInGame({ first }: Pairing, game: number): Side {
  return game % 2 === 0 ? first : otherSide(first);
}
