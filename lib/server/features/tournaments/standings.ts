import type { Identity } from "@/lib/protocol/players";
import { arenaPoints, POINTS_FOR_A_WIN } from "./arena";
import type { Side } from "./protocol";
import { hasGoneOn, otherSide } from "./protocol";
import type { Standing } from "./schemas";
import {
  bySeed,
  type Entrant,
  gamesToWin,
  historiesIn,
  type Pairing,
  type TournamentState,
} from "./tournament-state";

export interface Score extends Omit<Standing, keyof Identity> {
  readonly entrant: Entrant;
}

export type Ending = "finished" | "cancelled" | null;

type Appearance = [Pairing, Side];
type History = readonly Appearance[];
type GameRecord = Pick<Standing, "wins" | "losses" | "awarded" | "bonus">;

function sum<T>(items: readonly T[], read: (item: T) => number): number {
  return items.reduce((total, item) => total + read(item), 0);
}

/** Whoever is given a pairing gets the games that they still needed, or in a round robin all that were left. */
function awardedIn(
  tournament: TournamentState,
  [{ wins, verdict, winner }, side]: Appearance,
): number {
  if (verdict === "played" || winner !== side) return 0;
  if (tournament.format === "knockout") return gamesToWin(tournament) - wins[side];
  return tournament.games - wins[0] - wins[1];
}

function recordOf(tournament: TournamentState, history: History): GameRecord {
  const wins = sum(history, ([pairing, side]) => pairing.wins[side]);
  const losses = sum(history, ([pairing, side]) => pairing.wins[otherSide(side)]);
  const awarded = sum(history, (each) => awardedIn(tournament, each));
  const isArena = tournament.format === "arena";
  const bonus = isArena ? arenaPoints(history) - POINTS_FOR_A_WIN * (wins + awarded) : 0;
  return { wins, losses, awarded, bonus };
}

/** Points are made from the record alone, so that a reader can check them. */
function pointsFor(tournament: TournamentState, { wins, awarded, bonus }: GameRecord): number {
  if (tournament.format === "arena") return POINTS_FOR_A_WIN * (wins + awarded) + bonus;
  if (tournament.format === "round-robin") return wins + awarded;
  return Math.floor((wins + awarded) / gamesToWin(tournament));
}

/** A cancellation voids what is undecided, which puts nobody out. */
function isEliminated(tournament: TournamentState, history: History, ending: Ending): boolean {
  if (tournament.format !== "knockout") return false;
  return history.some(([pairing, side]) => {
    if (!pairing.verdict || pairing.winner === side) return false;
    return pairing.winner !== null || ending !== "cancelled" || hasGoneOn(tournament, pairing);
  });
}

/** The best first, and those who were removed last. */
export function scoresIn(tournament: TournamentState, ending: Ending = null): Score[] {
  const histories = historiesIn(tournament);
  const pointsIn = (history: History): number =>
    pointsFor(tournament, recordOf(tournament, history));
  const totals = new Map([...histories].map(([number, history]) => [number, pointsIn(history)]));

  /** What tells apart those with equal points, in order. */
  function tieBreaks(history: History, points: number, wins: number): number[] {
    if (tournament.format === "arena") return [wins];
    if (tournament.format === "knockout")
      return [Number(!isEliminated(tournament, history, ending))];
    const theirs = ([{ players }, side]: Appearance): number =>
      totals.get(players[otherSide(side)]) ?? 0;
    return [
      sum(history, (each) => (theirs(each) === points ? pointsIn([each]) : 0)),
      sum(history, (each) => pointsIn([each]) * theirs(each)),
    ];
  }

  function stateOf({ state }: Entrant, history: History): Standing["state"] {
    if (state === "withdrawn" || state === "removed") return state;
    if (isEliminated(tournament, history, ending)) return "eliminated";
    return ending === "cancelled" ? "cancelled" : state;
  }

  const scores = bySeed(tournament).map((entrant) => {
    const history = histories.get(entrant.number) ?? [];
    const record = recordOf(tournament, history);
    const points = pointsFor(tournament, record);
    const state = stateOf(entrant, history);
    const keys = [Number(state !== "removed"), points, ...tieBreaks(history, points, record.wins)];
    // First place in a finished knockout is for whoever won its final, if anyone did.
    const bestRank = ending === "finished" && isEliminated(tournament, history, ending) ? 2 : 1;
    return { entrant, ...record, points, state, keys, bestRank };
  });
  const compare = (a: { keys: number[] }, b: { keys: number[] }): number =>
    a.keys.map((key, index) => (b.keys[index] ?? 0) - key).find((difference) => difference !== 0) ??
    0;
  return scores.sort(compare).map(({ keys, bestRank, ...score }) => {
    const ahead = scores.findIndex((other) => compare(other, { keys }) === 0);
    const rank = Math.max(1 + ahead, bestRank);
    const hasPlayed = score.wins + score.losses > 0;
    const hasMedal = ending === "finished" && rank <= 3 && hasPlayed && score.state !== "removed";
    return { ...score, rank, medal: hasMedal ? rank : null };
  });
}
