import type { KeyMoment, Remark, ReviewedMove, ReviewedShot } from "@/lib/protocol/review";
import type { Seating } from "@/lib/rules";
import { atSeat, cellOf, pointOf, type Rules, type Seat, seatsIn } from "@/lib/rules";

const MOST_MOMENTS = 6;
const LUCKY_BELOW = 0.2;
const UNLUCKY_FROM = 0.7;

interface Weighed {
  /** How much it stands out, from 0 to about 1. */
  readonly weight: number;
}

type Candidate = KeyMoment & Weighed;

/** The few moments that stand out most, in order. Each player has at most one of a kind. */
export function keyMoments(
  rules: Rules,
  seating: Seating,
  moves: readonly ReviewedMove[],
): KeyMoment[] {
  const ofShots = moves.flatMap((move, index) =>
    (move.weapon ? [] : move.shots).flatMap((shot): Candidate[] => {
      const remark = remarkOn(rules, move, shot);
      return remark ? [{ ...remark, move: index + 1, seat: move.seat }] : [];
    }),
  );
  return [...lastingLead(seating, moves), ...ofShots]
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
  const { cell, chance, result, grade } = shot;
  const params = { cell, chance, exact: move.exact };
  if (shot.wasted) return { kind: "wasted", weight: 0.8, params };
  const [betterCell] = shot.fault?.better ?? [];
  if (grade === "mistake" && betterCell) {
    const betterChance = move.chances[cellOf(rules, pointOf(betterCell))] ?? 0;
    return {
      kind: "mistake",
      weight: 0.3 + betterChance - chance,
      params: { ...params, betterCell, betterChance },
    };
  }
  // A poor shot is not praised for hitting, or pitied for missing.
  if (shot.fault) return null;
  if (result === "miss")
    return chance >= UNLUCKY_FROM ? { kind: "unlucky", weight: chance - 0.2, params } : null;
  return chance < LUCKY_BELOW ? { kind: "lucky", weight: 1 - 3 * chance, params } : null;
}

/** The move from which one player stayed ahead on hits. */
function lastingLead(seating: Seating, moves: readonly ReviewedMove[]): Candidate[] {
  const hits = seatsIn(seating).map(() => 0);
  const scores = moves.map(({ seat, shots }) => {
    hits[seat] = atSeat(hits, seat) + shots.filter((shot) => shot.result !== "miss").length;
    return [...hits];
  });
  const bestOther = (score: number[], seat: Seat): number => Math.max(...score.toSpliced(seat, 1));
  const leads = (score: number[], seat: Seat): boolean =>
    atSeat(score, seat) > bestOther(score, seat);
  const seat = hits.findIndex((_, each) => leads(hits, each));
  // In a hunt there is nobody to lead.
  if (seat < 0 || moves.every((move) => move.seat === seat)) return [];
  const index = scores.findLastIndex((score) => !leads(score, seat)) + 1;
  const score = scores[index] ?? hits;
  const params = { hits: atSeat(score, seat), otherHits: bestOther(score, seat) };
  return [{ kind: "lead", weight: 2, move: index + 1, seat, params }];
}
