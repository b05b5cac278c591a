import {
  formatCell,
  type KeyMoment,
  otherSeat,
  type Pair,
  type ReviewedMove,
  type ReviewedShot,
  type Rules,
  SEATS,
  type Seat,
} from "@/lib/rules";
import { pointAt } from "../grid";

const MOST_MOMENTS = 6;
const LUCKY_BELOW = 0.2;
const UNLUCKY_FROM = 0.7;
const MISTAKE_GAP = 0.25;

interface Candidate extends KeyMoment {
  /** How much it stands out, from 0 to about 1. */
  readonly weight: number;
}

/** The few moments that stand out most, in order. Each player has at most one of a kind. */
export function keyMoments(rules: Rules, moves: readonly ReviewedMove[]): KeyMoment[] {
  const ofShots = moves.flatMap((move, index) =>
    move.shots.flatMap((shot): Candidate[] => {
      const remark = remarkOn(rules, move, shot);
      return remark ? [{ ...remark, move: index + 1, seat: move.seat }] : [];
    }),
  );
  return [...lastingLead(moves), ...ofShots]
    .sort((a, b) => b.weight - a.weight)
    .filter(
      (each, index, all) =>
        index === all.findIndex(({ kind, seat }) => kind === each.kind && seat === each.seat),
    )
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => a.move - b.move)
    .map(({ move, seat, kind, text }) => ({ move, seat, kind, text }));
}

function remarkOn(
  rules: Rules,
  move: ReviewedMove,
  shot: ReviewedShot,
): Omit<Candidate, "move" | "seat"> | null {
  const { cell, chance, result } = shot;
  const odds = (share: number): string =>
    share < 0.01 ? "under 1%" : `${move.exact ? "" : "about "}${Math.round(100 * share)}%`;
  if (shot.wasted) {
    return {
      kind: "wasted",
      weight: 0.8,
      text: `${cell} could not have hit: no ship left fitted there.`,
    };
  }
  if (result !== "miss") {
    if (chance >= LUCKY_BELOW) return null;
    return {
      kind: "lucky",
      weight: 1 - 3 * chance,
      text: `A lucky find: the chance at ${cell} was ${odds(chance)}.`,
    };
  }
  if (chance >= UNLUCKY_FROM) {
    return {
      kind: "unlucky",
      weight: chance - 0.2,
      text: `Unlucky: ${cell} missed, though its chance was ${odds(chance)}.`,
    };
  }
  const better = likeliestLeft(rules, move);
  // A hunting shot also searches, so a likelier cell elsewhere does not make it a mistake.
  if (move.hunting || shot.quality >= 0.6 || better.chance - chance < MISTAKE_GAP) return null;
  const text = `With a ship wounded, ${better.cell} had ${odds(better.chance)}, and ${cell} only ${odds(chance)}.`;
  return { kind: "mistake", weight: 0.3 + better.chance - chance, text };
}

function likeliestLeft(
  rules: Rules,
  { chances, shots }: ReviewedMove,
): { cell: string; chance: number } {
  return chances
    .map((chance, index) => ({ cell: formatCell(pointAt(rules, index)), chance: chance ?? 0 }))
    .filter(({ cell }) => shots.every((shot) => shot.cell !== cell))
    .reduce((best, each) => (each.chance > best.chance ? each : best), { cell: "", chance: 0 });
}

/** The move from which one player stayed ahead on hits. */
function lastingLead(moves: readonly ReviewedMove[]): Candidate[] {
  const hits: [number, number] = [0, 0];
  const scores = moves.map(({ seat, shots }): Pair<number> => {
    hits[seat] += shots.filter((shot) => shot.result !== "miss").length;
    return [...hits];
  });
  const leads = (score: Pair<number>, seat: Seat): boolean => score[seat] > score[otherSeat(seat)];
  const seat = SEATS.find((each) => leads(hits, each));
  if (seat === undefined) return [];
  const index = scores.findLastIndex((score) => !leads(score, seat)) + 1;
  const score = scores[index] ?? hits;
  const text = `Went ahead for good, by ${score[seat]} to ${score[otherSeat(seat)]} in hits.`;
  return [{ kind: "lead", weight: 2, move: index + 1, seat, text }];
}
