import type {
  CountedMove,
  Judgement,
  Performance,
  PlayedMove,
  ReviewedMove,
  ReviewedShot,
} from "@/lib/protocol/review";
import {
  type Attacker,
  equipmentAfter,
  kindsAfloat,
  mapSeats,
  otherSeat,
  pointOf,
  type Random,
  type Rules,
  readShot,
  type Seat,
  seededRandom,
} from "@/lib/rules";
import { cellOf } from "../grid";
import { knowledgeOf } from "../knowledge";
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
  const chancesAfter = mapSeats(() => chancesAlong(rules, played.length, random));
  return withSituations(rules, played).map(([move, situation], index) => {
    onProgress(index / played.length);
    const { tracking, sightings } = situation;
    const chances = chancesAfter[move.seat](tracking, sightings);
    const { isHunting, isTried } = knowledgeOf(rules, tracking, sightings);
    return {
      ...move,
      shots: move.weapon
        ? countWeaponShots(situation, move, chances.byCell)
        : countShots(situation, move, chances, random),
      chances: [...chances.byCell].map((chance, cell) => (isTried(cell) ? null : rounded(chance))),
      exact: chances.exact,
      hunting: isHunting,
    };
  });
}

function countShots(
  situation: Situation,
  { shots }: PlayedMove,
  chances: Chances,
  random: Random,
): CountedMove["shots"] {
  const rate = raterFor(situation, chances, random);
  return shots.map((shot) => {
    const cell = cellOf(situation.rules, pointOf(shot.cell));
    return { ...shot, chance: rounded(chances.byCell[cell] as number), ...rate(cell) };
  });
}

/** The quick part of a review, which also brings one that was stored without grades up to date. */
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
    players: mapSeats((seat) =>
      performanceOf(
        moves,
        seat,
        winner === otherSeat(seat) ? weaponsLeftBy(seat, rules, turns) : [],
      ),
    ),
    moments: keyMoments(rules, moves),
  };
}

type Turn<Move> = readonly [Move, Situation];

/** Each move with what its shooter knew before it. */
function withSituations<Move extends PlayedMove>(
  rules: Rules,
  moves: readonly Move[],
): Turn<Move>[] {
  const newcomer: Attacker = { tracking: [], weapons: rules.weapons, sightings: [] };
  const attackers: [Attacker, Attacker] = [newcomer, newcomer];
  return moves.map((move) => {
    const before = attackers[move.seat];
    attackers[move.seat] = {
      tracking: [...before.tracking, ...move.shots.map(readShot)],
      ...equipmentAfter(before, move),
    };
    const earned =
      rules.shots === "afloat"
        ? kindsAfloat(rules, attackers[otherSeat(move.seat)].tracking).length
        : rules.shots;
    return [move, { rules, ...before, shots: move.weapon ? earned : move.shots.length }];
  });
}

function weaponsLeftBy(seat: Seat, rules: Rules, turns: readonly Turn<PlayedMove>[]): Instance[] {
  const own = turns.map(([move]) => move).filter((move) => move.seat === seat);
  const { weapons } = own.reduce(equipmentAfter, { weapons: rules.weapons, sightings: [] });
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
