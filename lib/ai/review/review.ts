import type {
  CountedMove,
  Judgement,
  Performance,
  ReviewedMove,
  ReviewedShot,
} from "@/lib/protocol/review";
import {
  mapSeats,
  pointOf,
  type Rules,
  readShot,
  type Seat,
  type ShotRecord,
  seededRandom,
  type Tracking,
} from "@/lib/rules";
import { cellOf } from "../grid";
import { knowledgeOf } from "../knowledge";
import { chancesAlong } from "./chances";
import { gradeMove } from "./grades";
import { lessonsOf } from "./lessons";
import { keyMoments } from "./moments";
import { raterFor, rounded } from "./quality";

export interface PlayedMove {
  readonly seat: Seat;
  readonly shots: readonly ShotRecord[];
}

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
  return mapWithTracking(played, onProgress, ({ seat, shots }, tracking) => {
    const chances = chancesAfter[seat](tracking);
    const rate = raterFor({ rules, tracking, shots: shots.length }, chances, random);
    const { isHunting, isTried } = knowledgeOf(rules, tracking);
    return {
      seat,
      shots: shots.map((shot) => {
        const cell = cellOf(rules, pointOf(shot.cell));
        return { ...shot, chance: rounded(chances.byCell[cell] as number), ...rate(cell) };
      }),
      chances: [...chances.byCell].map((chance, cell) => (isTried(cell) ? null : rounded(chance))),
      exact: chances.exact,
      hunting: isHunting,
    };
  });
}

/** The quick part of a review, which also brings one that was stored without grades up to date. */
export function judgeMoves(
  rules: Rules,
  counted: readonly CountedMove[],
  onProgress: OnProgress = () => {},
): Judgement {
  const random = seededRandom(1);
  const moves = mapWithTracking(counted, onProgress, (move, tracking) =>
    gradeMove(rules, tracking, move, random),
  );
  return {
    moves,
    players: mapSeats((seat) => performanceOf(moves, seat)),
    moments: keyMoments(rules, moves),
  };
}

/** Visits each move with what its shooter knew before it. */
function mapWithTracking<Move extends PlayedMove, Result>(
  moves: readonly Move[],
  onProgress: OnProgress,
  visit: (move: Move, tracking: Tracking) => Result,
): Result[] {
  const trackings: [Tracking, Tracking] = [[], []];
  return moves.map((move, index) => {
    onProgress(index / moves.length);
    const before = trackings[move.seat];
    trackings[move.seat] = [...before, ...move.shots.map(readShot)];
    return visit(move, before);
  });
}

function performanceOf(moves: readonly ReviewedMove[], seat: Seat): Performance {
  const shots = moves.filter((move) => move.seat === seat).flatMap((move) => move.shots);
  const sum = (read: (shot: ReviewedShot) => number | boolean): number =>
    shots.reduce((total, shot) => total + Number(read(shot)), 0);
  const hits = sum((shot) => shot.result !== "miss");
  const expectedHits = rounded(sum((shot) => shot.chance));
  return {
    shots: shots.length,
    hits,
    expectedHits,
    luck: rounded(hits - expectedHits),
    quality: shots.length > 0 ? rounded(sum((shot) => shot.quality) / shots.length) : null,
    wasted: sum((shot) => shot.wasted),
    lessons: lessonsOf(moves, seat),
  };
}
