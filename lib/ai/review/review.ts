import type {
  CountedMove,
  Deduced,
  Judgement,
  Performance,
  PlayedMove,
  ReviewedMove,
  ReviewedShot,
} from "@/lib/protocol/review";
import type { Cell, Point } from "@/lib/rules";
import {
  armouryAfter,
  atSeat,
  attackerAfter,
  cellOf,
  FOR_TWO,
  formatCell,
  inReadingOrder,
  kindsAfloat,
  newAttacker,
  pointOf,
  type Random,
  type Rules,
  rivalOf,
  type Seat,
  seatsIn,
  seededRandom,
  shotsIn,
  shotsInTurn,
  untriedPoints,
} from "@/lib/rules";
import { appraise } from "../admiral";
import type { Situation } from "../situation";
import { type Chances, chancesAlong } from "./chances";
import { gradeMove } from "./grades";
import { type Instance, lessonsOf } from "./lessons";
import { keyMoments } from "./moments";
import { raterFor, rounded } from "./quality";
import { countWeaponShots, gradeStrike, unusedLesson } from "./weapon-grades";

/** Hears the share of some work that is done. It may throw, to stop the work. */
export type OnProgress = (share: number) => void;

/** It is told only the shots and their answers, so the fleets cannot colour its judgement. */
export function countMoves(
  rules: Rules,
  played: readonly PlayedMove[],
  onProgress: OnProgress = () => {},
): CountedMove[] {
  const random = seededRandom(1);
  const chancesAfter = seatsIn(FOR_TWO).map(() => chancesAlong(rules, played.length, random));
  return withSituations(rules, played).map(([move, situation], index) => {
    onProgress(index / played.length);
    const { tracking } = situation;
    const chances = atSeat(chancesAfter, move.seat)(tracking);
    const { isHunting, knowledge } = appraise(situation);
    return {
      ...move,
      shots: move.weapon
        ? countWeaponShots(situation, move, chances.byCell)
        : countShots(situation, move, chances, random),
      chances: [...chances.byCell].map((chance, cell) =>
        knowledge.canFireAt(cell) ? rounded(chance) : null,
      ),
      exact: chances.exact,
      hunting: isHunting,
      ...(rules.announce === "counts" && { deduced: deducedIn(situation, chances.byCell) }),
    };
  });
}

/** What the counts settled of the cells that they left unknown, and the untried cells that were sure. */
function deducedIn({ rules, tracking }: Situation, chances: Float64Array): Deduced {
  const unknown = shotsIn(tracking).flatMap(({ point, result }) =>
    result === "unknown" ? point : [],
  );
  const withChance = (points: readonly Point[], chance: number): Cell[] =>
    inReadingOrder(points)
      .filter((point) => chances[cellOf(rules, point)] === chance)
      .map(formatCell);
  return {
    hits: withChance(unknown, 1),
    misses: withChance(unknown, 0),
    sure: withChance(untriedPoints(rules, tracking), 1),
  };
}

function countShots(
  situation: Situation,
  { shots }: PlayedMove,
  chances: Chances,
  random: Random,
): CountedMove["shots"] {
  const rate = raterFor(situation, chances.byCell, random);
  return shots.map((shot) => {
    const cell = cellOf(situation.rules, pointOf(shot.cell));
    return { ...shot, chance: rounded(chances.byCell[cell] as number), ...rate(cell) };
  });
}

/** The quick part of a review. */
export function judgeMoves(
  rules: Rules,
  counted: readonly CountedMove[],
  onProgress: OnProgress = () => {},
  winner: Seat | null = null,
): Judgement {
  const random = seededRandom(1);
  const turns = withSituations(rules, counted);
  const moves = turns.map(([move, situation], index) => {
    onProgress(index / turns.length);
    return move.weapon
      ? gradeStrike(situation, move, move.weapon)
      : gradeMove(situation, move, random);
  });
  return {
    moves,
    players: seatsIn(FOR_TWO).map((seat) =>
      performanceOf(
        moves,
        seat,
        winner === rivalOf(FOR_TWO, seat) ? weaponsLeftBy(seat, rules, turns) : [],
      ),
    ),
    moments: keyMoments(rules, moves),
  };
}

type Turn<Played> = readonly [Played, Situation];

/** Each move with what its shooter knew before it. */
function withSituations<Played extends PlayedMove>(
  rules: Rules,
  moves: readonly Played[],
): Turn<Played>[] {
  const attackers = seatsIn(FOR_TWO).map(() => newAttacker(rules));
  return moves.map((move) => {
    const before = atSeat(attackers, move.seat);
    attackers[move.seat] = attackerAfter(rules, before, move);
    const { tracking: suffered } = atSeat(attackers, rivalOf(FOR_TWO, move.seat));
    const afloat = kindsAfloat(rules, suffered).length;
    const due = shotsInTurn(rules, afloat, shotsIn(before.tracking).length);
    return [move, { rules, ...before, shots: move.weapon ? due : move.shots.length }];
  });
}

function weaponsLeftBy(seat: Seat, rules: Rules, turns: readonly Turn<PlayedMove>[]): Instance[] {
  const own = turns.map(([move]) => move).filter((move) => move.seat === seat);
  const weapons = own.reduce((left, move) => armouryAfter(left, move.weapon), rules.weapons);
  const ordinary = turns.flatMap(([move, situation], index) =>
    move.seat === seat && !move.weapon && move.shots[0]
      ? { move: index + 1, cell: move.shots[0].cell, situation }
      : [],
  );
  return unusedLesson(weapons, ordinary);
}

function performanceOf(
  moves: readonly ReviewedMove[],
  seat: Seat,
  more: readonly Instance[],
): Performance {
  const own = moves.filter((move) => move.seat === seat);
  const shots = own.flatMap((move) => move.shots);
  const sum = (read: (shot: ReviewedShot) => number | boolean): number =>
    shots.reduce((total, shot) => total + Number(read(shot)), 0);
  const hits = sum((shot) => shot.result !== "miss");
  const expectedHits = rounded(sum((shot) => shot.chance));
  // A weapon is one choice, however many shots it gives.
  const choices = own.flatMap(
    ({ verdict, shots }) => verdict?.quality ?? shots.map((shot) => shot.quality),
  );
  return {
    shots: shots.length,
    hits,
    expectedHits,
    luck: rounded(hits - expectedHits),
    quality:
      choices.length > 0
        ? rounded(choices.reduce((total, quality) => total + quality) / choices.length)
        : null,
    wasted: sum((shot) => shot.wasted),
    lessons: lessonsOf(moves, seat, more),
  };
}
