import type {
  CountedMove,
  CountedShot,
  Grade,
  PlayedMove,
  ReviewedMove,
  WeaponProspect,
} from "@/lib/protocol/review";
import {
  type Armoury,
  cellCount,
  cellOf,
  pointOf,
  readShot,
  recordWeaponMove,
  samePoint,
  WEAPON_RULES,
  type Weapon,
  weaponsIn,
} from "@/lib/rules";
import { appraise } from "../admiral";
import { outlookIn, type Prospect } from "../gains";
import type { Position, Situation } from "../situation";
import type { Instance } from "./lessons";
import { rounded } from "./quality";

/** The least quality of each grade. A gain is a rough figure, so these are wider than a shot's. */
const GRADE_FLOORS: readonly (readonly [Grade, number])[] = [
  ["best", 0.9],
  ["good", 0.7],
  ["weak", 0.45],
];

function gradeOf(quality: number): Grade {
  return GRADE_FLOORS.find(([, floor]) => quality >= floor)?.[0] ?? "mistake";
}

function bestOf(prospects: readonly Prospect[]): WeaponProspect {
  const { strike, gain } = prospects.reduce((best, each) => (each.gain > best.gain ? each : best));
  return { ...recordWeaponMove(strike), gain: rounded(gain) };
}

function qualityOf(gain: number, bestGain: number, { shots }: Situation): number {
  return rounded(Math.min(gain / Math.max(bestGain, shots), 1));
}

/** For each cell in reading order, the first letter of a weapon's grade there. */
function gradesOf(prospects: readonly Prospect[], situation: Situation): string {
  const bestGain = bestOf(prospects).gain;
  const grades = new Array<string>(cellCount(situation.rules)).fill("-");
  // A torpedo can leave a corner in two ways, and the better one counts.
  for (const { strike, gain } of prospects.toSorted((a, b) => a.gain - b.gain)) {
    const grade = gradeOf(qualityOf(gain, bestGain, situation));
    grades[cellOf(situation.rules, strike.point)] = grade.charAt(0);
  }
  return grades.join("");
}

/** A torpedo's later shots are fired only once the earlier ones have missed, so their chances allow for that. */
export function countWeaponShots(
  position: Position,
  { weapon, shots }: PlayedMove,
  chances: Float64Array,
): CountedShot[] {
  return shots.map((shot, order) => {
    const tracking = [...position.tracking, ...shots.slice(0, order).map(readShot)];
    const isLater = weapon && WEAPON_RULES[weapon].effect === "runs" && order > 0;
    const byCell = isLater ? appraise({ ...position, tracking }).chances : chances;
    const chance = Math.min(byCell[cellOf(position.rules, pointOf(shot.cell))] as number, 1);
    return { ...shot, chance: rounded(chance), quality: 1, wasted: false };
  });
}

/** Against the best place for that weapon, or the ordinary shots that it displaced. It reads no result. */
export function gradeStrike(situation: Situation, move: CountedMove, weapon: Weapon): ReviewedMove {
  const prospects = outlookIn(situation)(weapon);
  const best = bestOf(prospects);
  const aim = pointOf(`${move.cell}`);
  const gain =
    prospects.find(
      ({ strike }) => samePoint(strike.point, aim) && strike.direction === move.direction,
    )?.gain ?? 0;
  const quality = qualityOf(gain, best.gain, situation);
  const grade = gradeOf(quality);
  return {
    ...move,
    shots: move.shots.map((shot) => ({ ...shot, quality, grade })),
    grades: gradesOf(prospects, situation),
    verdict: { grade, quality, gain: rounded(gain), best },
  };
}

export interface OrdinaryTurn {
  /** Counted from 1. */
  readonly move: number;
  readonly cell: string;
  readonly situation: Situation;
}

/** The turn on which one of the weapons that were left would have saved most, if it would have saved a shot. */
export function unusedLesson(left: Armoury, turns: readonly OrdinaryTurn[]): Instance[] {
  const weapons = weaponsIn(left);
  if (weapons.length === 0) return [];
  const chances = turns.flatMap(({ move, cell, situation }) => {
    const outlook = outlookIn(situation);
    return weapons.map((weapon) => {
      const strike = bestOf(outlook(weapon));
      return { move, cell, strike, situation, saving: strike.gain - situation.shots };
    });
  });
  const [best] = chances.sort((a, b) => b.saving - a.saving);
  if (!best || best.saving < 1) return [];
  const { saving, situation, ...shown } = best;
  const grades = gradesOf(outlookIn(situation)(best.strike.weapon), situation);
  const times = weapons.reduce((sum, weapon) => sum + left[weapon], 0);
  return [
    { ...shown, kind: "unused", grades, better: [best.strike.cell], times, loss: saving * times },
  ];
}
