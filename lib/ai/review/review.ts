import type {
  CountedMove,
  Deduced,
  Judgement,
  Performance,
  PlayedMove,
  ReviewedMove,
  ReviewedShot,
} from "@/lib/protocol/review";
import type { Cell, Point, Seating, Setup, Tracking } from "@/lib/rules";
import {
  armouryAfter,
  armouryOf,
  atSeat,
  attackerAfter,
  cellOf,
  cellsInFleet,
  formatCell,
  hitsIn,
  inReadingOrder,
  kindsAfloat,
  pointOf,
  type Random,
  rivalsOf,
  type Seat,
  seatsIn,
  seededRandom,
  shotsIn,
  shotsInTurn,
  sideOf,
  targetOf,
  untriedPoints,
} from "@/lib/rules";
import { appraise } from "../admiral";
import type { Situation } from "../situation";
import { type Chances, chancesAlong } from "./chances";
import { gradeMove } from "./grades";
import { type Instance, lessonsOf } from "./lessons";
import { keyMoments } from "./moments";
import { raterFor, rounded } from "./quality";
import type { Rival } from "./rival-choice";
import { betterRivalThan, withRivalJudged } from "./rival-choice";
import { countWeaponShots, gradeStrike, unusedLesson } from "./weapon-grades";

/** Hears the share of some work that is done. It may throw, to stop the work. */
export type OnProgress = (share: number) => void;

export type ReviewedGame = Pick<Setup, "rules" | "seats" | "teams" | "handicap">;

/** It is told only the shots and their answers, so the fleets cannot colour its judgement. */
export function countMoves(
  game: ReviewedGame,
  played: readonly PlayedMove[],
  onProgress: OnProgress = () => {},
): CountedMove[] {
  const random = seededRandom(1);
  const { rules } = game;
  const chancesAt = seatingOf(game).players.map(() => chancesAlong(rules, played.length, random));
  return withSituations(game, played).map(([move, situation, rivals], index) => {
    onProgress(index / played.length);
    const chancesOf = ({ target, tracking }: Rival): Chances => atSeat(chancesAt, target)(tracking);
    const chances = chancesOf(situation);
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
      ...(!move.weapon && {
        betterRival: betterRivalThan(situation, rivals, (rival) => chancesOf(rival).byCell),
      }),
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
  game: ReviewedGame,
  counted: readonly CountedMove[],
  onProgress: OnProgress = () => {},
  winner: Seat | null = null,
): Judgement {
  const random = seededRandom(1);
  const seating = seatingOf(game);
  const turns = withSituations(game, counted);
  const moves = turns.map(([move, situation], index) => {
    onProgress(index / turns.length);
    return move.weapon
      ? gradeStrike(situation, move, move.weapon)
      : withRivalJudged(gradeMove(situation, move, random));
  });
  return {
    moves,
    players: seatsIn(seating).map((seat) => {
      const hasLost = winner !== null && sideOf(seating, winner) !== sideOf(seating, seat);
      return performanceOf(moves, seat, hasLost ? weaponsLeftBy(seat, game, turns) : []);
    }),
    moments: keyMoments(game.rules, seating, moves),
  };
}

type Turn<Played> = readonly [Played, Rival, others: readonly Rival[]];

function seatingOf({ seats = 2, teams }: ReviewedGame): Seating {
  return { players: Array.from({ length: seats }), teams };
}

/** Each move with what its shooter knew before it, of that board and of the others that they could have chosen. */
function withSituations<Played extends PlayedMove>(
  game: ReviewedGame,
  moves: readonly Played[],
): Turn<Played>[] {
  const { rules } = game;
  const seating = seatingOf(game);
  const trackings = seatsIn(seating).map((): Tracking => []);
  const armouries = seatsIn(seating).map((seat) => armouryOf(game, seat));
  const afloatAt = (seat: Seat): number => kindsAfloat(rules, atSeat(trackings, seat)).length;
  const isAfloat = (seat: Seat): boolean => hitsIn(atSeat(trackings, seat)) < cellsInFleet(rules);
  return moves.map((move) => {
    const { seat } = move;
    const facing = (target: Seat): Rival => {
      const tracking = atSeat(trackings, target);
      const shots = shotsInTurn(rules, afloatAt(seat), shotsIn(tracking).length);
      return { rules, target, tracking, weapons: atSeat(armouries, seat), shots };
    };
    const chosen = facing(targetOf(seating, move));
    const others = rivalsOf(seating, seat)
      .filter((each) => each !== chosen.target && isAfloat(each))
      .map(facing);
    const after = attackerAfter(rules, chosen, move);
    [trackings[chosen.target], armouries[seat]] = [after.tracking, after.weapons];
    return [move, move.weapon ? chosen : { ...chosen, shots: move.shots.length }, others];
  });
}

function weaponsLeftBy(
  seat: Seat,
  game: ReviewedGame,
  turns: readonly Turn<PlayedMove>[],
): Instance[] {
  const own = turns.map(([move]) => move).filter((move) => move.seat === seat);
  const weapons = own.reduce(
    (left, move) => armouryAfter(left, move.weapon),
    armouryOf(game, seat),
  );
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
