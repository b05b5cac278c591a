import { otherSeat, type Seat } from "@/lib/rules";
import { bySeed, type Contest, historiesIn, type Meeting, type Pairing } from "./contest";

/** Two who have just met wait this long for anyone else to finish, before they meet again. */
export const REPEAT_AFTER_MS = 20_000;
const WIN = 2;
const WINS_BEFORE_DOUBLE = 2;

export function arenaPoints(history: readonly [Pairing, Seat][]): number {
  let [points, run] = [0, 0];
  for (const [{ verdict, winner }, seat] of history) {
    if (!verdict) continue;
    if (winner === seat) points += run >= WINS_BEFORE_DOUBLE ? 2 * WIN : WIN;
    run = winner === seat ? run + 1 : 0;
  }
  return points;
}

interface Free {
  readonly number: number;
  readonly points: number;
  readonly met: number;
  readonly lastOpponent: number | null;
  readonly since: number;
}

type Couple = readonly [Free, Free];

function haveJustMet(a: Free, b: Free): boolean {
  return a.lastOpponent === b.number || b.lastOpponent === a.number;
}

/** Pairs those who are free with their neighbours on points. */
export function arenaMeetings(contest: Contest, now: number): Meeting[] {
  const histories = historiesIn(contest);
  const active = bySeed(contest).filter(({ state }) => state === "in");
  const free = active.flatMap(({ number }): Free[] => {
    const history = histories.get(number) ?? [];
    const [last, seat = 0] = history.at(-1) ?? [];
    if (last && !last.verdict) return [];
    const lastOpponent = last?.players[otherSeat(seat)] ?? null;
    return [
      {
        number,
        lastOpponent,
        points: arenaPoints(history),
        met: history.length,
        since: last?.endedAt ?? 0,
      },
    ];
  });
  // Of an odd number, whoever has waited least is the one to be left over.
  const [latest] = free.length % 2 === 1 ? free.toSorted((a, b) => b.since - a.since) : [];
  const inOrder = free.toSorted(
    (a, b) => Number(a === latest) - Number(b === latest) || b.points - a.points,
  );

  const { couples, left } = coupleUp(inOrder);
  const [a, b] = left;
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
    const nearest = waiting.findIndex((other) => !haveJustMet(one, other));
    const [other] = nearest < 0 ? [] : waiting.splice(nearest, 1);
    if (other) couples.push([one, other]);
    else left.push(one);
  }

  // Two who are left over have just met, and can often change partners with another couple.
  const [a, b] = left;
  if (!a || !b) return { couples, left };
  for (const [index, couple] of [...couples.entries()].reverse()) {
    for (const [c, d] of [couple, [couple[1], couple[0]] as const]) {
      if (haveJustMet(a, c) || haveJustMet(b, d)) continue;
      return { couples: couples.toSpliced(index, 1, [c, a], [d, b]), left: left.slice(2) };
    }
  }
  return { couples, left };
}
