import type { Side } from "./protocol";
import { otherSide } from "./protocol";
import {
  bySeed,
  historiesIn,
  type Meeting,
  type Pairing,
  type TournamentState,
} from "./tournament-state";

/** Two who have just met wait this long for anyone else to finish, before they meet again. */
export const REPEAT_AFTER_MS = 20_000;
/** Two levels of the computer finish a game at once, so each plays another level only this often. */
const COMPUTERS_REST_MS = 60_000;
export const POINTS_FOR_A_WIN = 2;
const WINS_BEFORE_DOUBLE = 2;

export function arenaPoints(history: readonly [Pairing, Side][]): number {
  let [points, run] = [0, 0];
  for (const [{ verdict, winner }, side] of history) {
    if (!verdict) continue;
    if (winner === side) points += POINTS_FOR_A_WIN * (run >= WINS_BEFORE_DOUBLE ? 2 : 1);
    run = winner === side ? run + 1 : 0;
  }
  return points;
}

interface Free {
  readonly number: number;
  readonly points: number;
  readonly met: number;
  readonly lastOpponent: number | null;
  readonly since: number;
  readonly isComputer: boolean;
  /** It is the computer, and has just played another level. */
  readonly isResting: boolean;
}

type Couple = readonly [Free, Free];

function mayMeet(a: Free, b: Free): boolean {
  return !(a.isResting && b.isComputer) && !(b.isResting && a.isComputer);
}

function areGoodMatch(a: Free, b: Free): boolean {
  return mayMeet(a, b) && a.lastOpponent !== b.number && b.lastOpponent !== a.number;
}

/** Pairs those who are free with their neighbours on points. */
export function arenaMeetings(
  tournament: TournamentState,
  now: number,
  busy: ReadonlySet<number | null>,
): Meeting[] {
  const histories = historiesIn(tournament);
  const active = bySeed(tournament).filter(({ state }) => state === "in");
  const computers = new Set<number | null>(
    tournament.entrants.flatMap((each) => (each.isComputer ? each.number : [])),
  );
  const free = active.flatMap(({ number, isComputer }): Free[] => {
    const history = histories.get(number) ?? [];
    const [last, side = 0] = history.at(-1) ?? [];
    if (busy.has(number) || (last && !last.verdict)) return [];
    const lastOpponent = last?.players[otherSide(side)] ?? null;
    return [
      {
        number,
        lastOpponent,
        points: arenaPoints(history),
        met: history.length,
        since: last?.endedAt ?? 0,
        isComputer,
        isResting: history.some(
          ([{ players, endedAt }]) =>
            now - (endedAt ?? now) < COMPUTERS_REST_MS &&
            players.every((each) => computers.has(each)),
        ),
      },
    ];
  });
  // Of an odd number, whoever has waited least is the one to be left over.
  const [latest] = free.length % 2 === 1 ? free.toSorted((a, b) => b.since - a.since) : [];
  const inOrder = free.toSorted(
    (a, b) => Number(a === latest) - Number(b === latest) || b.points - a.points,
  );

  const { couples, left } = coupleUp(inOrder);
  const [a, b] = left.flatMap((one, index) => {
    const other = left.slice(index + 1).find((each) => mayMeet(one, each));
    return other ? [one, other] : [];
  });
  if (a && b && (active.length === 2 || now - Math.max(a.since, b.since) >= REPEAT_AFTER_MS))
    couples.push([a, b]);
  return couples.map(([one, other]) => ({
    round: Math.max(one.met, other.met) + 1,
    place: 0,
    players: [one.number, other.number],
  }));
}

function coupleUp(inOrder: readonly Free[]): { couples: Couple[]; left: Free[] } {
  const [waiting, couples, left]: [Free[], Couple[], Free[]] = [[...inOrder], [], []];
  for (let player = waiting.shift(); player; player = waiting.shift()) {
    const one = player;
    const nearest = waiting.findIndex((other) => areGoodMatch(one, other));
    const [other] = nearest < 0 ? [] : waiting.splice(nearest, 1);
    if (other) couples.push([one, other]);
    else left.push(one);
  }

  // Two who are left over have just met, and can often change partners with another couple.
  const [a, b] = left;
  if (!a || !b) return { couples, left };
  for (const [index, couple] of [...couples.entries()].reverse()) {
    for (const [c, d] of [couple, [couple[1], couple[0]] as const]) {
      if (!areGoodMatch(a, c) || !areGoodMatch(b, d)) continue;
      return { couples: couples.toSpliced(index, 1, [c, a], [d, b]), left: left.slice(2) };
    }
  }
  return { couples, left };
}
