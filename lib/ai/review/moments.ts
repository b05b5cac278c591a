import type { KeyMoment, Remark, ReviewedMove, ReviewedShot } from "@/lib/protocol/review";
import { formatCell, otherSeat, type Pair, type Rules, SEATS, type Seat } from "@/lib/rules";
import { pointAt } from "../grid";

const MOST_MOMENTS = 6;
const LUCKY_BELOW = 0.2;
const UNLUCKY_FROM = 0.7;
const MISTAKE_GAP = 0.25;

interface Weighed {
  /** How much it stands out, from 0 to about 1. */
  readonly weight: number;
}

type Candidate = KeyMoment & Weighed;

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
    .map(({ weight: _, ...moment }) => moment);
}

function remarkOn(rules: Rules, move: ReviewedMove, shot: ReviewedShot): (Remark & Weighed) | null {
  const { cell, chance, result } = shot;
  const params = { cell, chance, exact: move.exact };
  if (shot.wasted) return { kind: "wasted", weight: 0.8, params };
  if (result !== "miss")
    return chance < LUCKY_BELOW ? { kind: "lucky", weight: 1 - 3 * chance, params } : null;
  if (chance >= UNLUCKY_FROM) return { kind: "unlucky", weight: chance - 0.2, params };
  const better = likeliestLeft(rules, move);
  // A hunting shot also searches, so a likelier cell elsewhere does not make it a mistake.
  if (move.hunting || shot.quality >= 0.6 || better.chance - chance < MISTAKE_GAP) return null;
  return {
    kind: "mistake",
    weight: 0.3 + better.chance - chance,
    params: { ...params, betterCell: better.cell, betterChance: better.chance },
  };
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
  const params = { hits: score[seat], otherHits: score[otherSeat(seat)] };
  return [{ kind: "lead", weight: 2, move: index + 1, seat, params }];
}
