import type { BetterRival, Fault, ReviewedMove, ReviewedShot } from "@/lib/protocol/review";
import type { Armoury, Attacker, Seat } from "@/lib/rules";
import { formatCell, knowledgeOf, pointAt } from "@/lib/rules";
import { hitsInReach } from "../rivals";
import type { Situation } from "../situation";
import { rounded } from "./quality";

/** A board that promised this share of the best one's hits is as good as it. */
const SOUND_SHARE = 0.6;
/** Another rival is better only if their likeliest cell's chance was higher by this much. */
const LEAST_GAP = 0.2;
const MISTAKE_GAP = 0.5;

export interface Rival extends Situation, Attacker {
  readonly target: Seat;
  readonly weapons: Armoury;
}

export function betterRivalThan(
  chosen: Rival,
  others: readonly Rival[],
  chancesOf: (rival: Rival) => Float64Array,
): BetterRival | undefined {
  if (others.length === 0) return undefined;
  function promiseOf(rival: Rival) {
    const { rules, tracking, shots, target } = rival;
    const [chances, { canFireAt }] = [chancesOf(rival), knowledgeOf(rules, tracking)];
    const open = chances.map((chance, cell) => (canFireAt(cell) ? chance : 0));
    const chance = Math.max(...open);
    const cell = formatCell(pointAt(rules, open.indexOf(chance)));
    return { target, cell, chance: rounded(chance), hits: hitsInReach(chances, canFireAt, shots) };
  }

  const own = promiseOf(chosen);
  const { hits, ...best } = others.map(promiseOf).reduce((a, b) => (b.hits > a.hits ? b : a));
  return hits > own.hits ? { ...best, share: rounded(own.hits / hits) } : undefined;
}

/** A shot that was sound on its own board is marked down if another board was plainly richer. */
export function withRivalJudged(move: ReviewedMove): ReviewedMove {
  const { betterRival: better } = move;
  const gap = (better?.chance ?? 0) - Math.max(...move.chances.map((chance) => chance ?? 0));
  if (!better || better.share >= SOUND_SHARE || gap < LEAST_GAP) return move;
  const shots = move.shots.map((shot): ReviewedShot => {
    const quality = rounded((shot.quality * better.share) / SOUND_SHARE);
    if (shot.fault) return { ...shot, quality };
    const fault: Fault = { kind: "rival", better: [], clues: [], smallest: 0 };
    return { ...shot, quality, fault, grade: gap >= MISTAKE_GAP ? "mistake" : "weak" };
  });
  return { ...move, shots };
}
