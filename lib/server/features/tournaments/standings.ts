import { otherSeat, type Seat } from "@/lib/rules";
import { arenaPoints } from "./arena";
import { bySeed, type Contest, type Entrant, historiesIn, type Pairing } from "./contest";
import type { Standing } from "./protocol";

export interface Score extends Pick<Standing, "rank" | "points" | "wins" | "losses"> {
  readonly entrant: Entrant;
}

type History = readonly [Pairing, Seat][];

function sum<T>(items: readonly T[], read: (item: T) => number): number {
  return items.reduce((total, item) => total + read(item), 0);
}

/** A point for each game won. Whoever is awarded a pairing also gets its unplayed games. */
function roundRobinPoints(
  { games }: Contest,
  [{ wins, verdict, winner }, seat]: [Pairing, Seat],
): number {
  return verdict !== "played" && winner === seat ? games - wins[otherSeat(seat)] : wins[seat];
}

function pointsOfEntrant(contest: Contest, history: History): number {
  if (contest.format === "arena") return arenaPoints(history);
  if (contest.format === "round-robin")
    return sum(history, (each) => roundRobinPoints(contest, each));
  return sum(history, ([{ winner }, seat]) => Number(winner === seat));
}

/** The best first, and those who were removed last. */
export function scoresIn(contest: Contest): Score[] {
  const histories = historiesIn(contest);
  const points = new Map(
    [...histories].map(([number, history]) => [number, pointsOfEntrant(contest, history)]),
  );

  /** What tells apart those with equal points, in order. */
  function tieBreaks(history: History, own: number, wins: number): number[] {
    if (contest.format === "arena") return [wins];
    if (contest.format === "knockout")
      return [Number(history.every(([{ verdict, winner }, seat]) => !verdict || winner === seat))];
    const theirs = ([{ players }, seat]: [Pairing, Seat]): number =>
      points.get(players[otherSeat(seat)]) ?? 0;
    return [
      sum(history, (each) => (theirs(each) === own ? roundRobinPoints(contest, each) : 0)),
      sum(history, (each) => roundRobinPoints(contest, each) * theirs(each)),
    ];
  }

  const scores = bySeed(contest).map((entrant) => {
    const history = histories.get(entrant.number) ?? [];
    const own = points.get(entrant.number) ?? 0;
    const wins = sum(history, ([pairing, seat]) => pairing.wins[seat]);
    const losses = sum(history, ([pairing, seat]) => pairing.wins[otherSeat(seat)]);
    const keys = [Number(entrant.state !== "removed"), own, ...tieBreaks(history, own, wins)];
    return { entrant, points: own, wins, losses, keys };
  });
  const compare = (a: { keys: number[] }, b: { keys: number[] }): number =>
    a.keys.map((key, index) => (b.keys[index] ?? 0) - key).find((difference) => difference !== 0) ??
    0;
  return scores.sort(compare).map(({ keys, ...score }) => ({
    ...score,
    rank: 1 + scores.findIndex((other) => compare(other, { keys }) === 0),
  }));
}
