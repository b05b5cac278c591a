import type { Performance, Review, ReviewedMove, ReviewedShot } from "@/lib/protocol/review";
import {
  mapSeats,
  type Random,
  type Rules,
  readShot,
  type Seat,
  type ShotRecord,
  seededRandom,
  type Tracking,
} from "@/lib/rules";
import { admiral, appraise } from "../admiral";
import { cellOf } from "../grid";
import { knowledgeOf } from "../knowledge";
import { type Chances, chancesAlong } from "./chances";
import { keyMoments } from "./moments";

/** While hunting, a shot this near to the best is as good as it. */
const SOUND_ENOUGH = 0.85;

export interface PlayedMove {
  readonly seat: Seat;
  readonly shots: readonly ShotRecord[];
}

/** It is told only the shots and their answers, so the fleets cannot colour its judgement. */
export function reviewGame(
  rules: Rules,
  played: readonly PlayedMove[],
  onProgress: (share: number) => void = () => {},
): Review {
  const random = seededRandom(1);
  const players = mapSeats(() => ({
    tracking: [] as Tracking,
    chancesAfter: chancesAlong(rules, played.length, random),
  }));
  const moves = played.map((move, index) => {
    const player = players[move.seat];
    const reviewed = reviewMove(
      rules,
      player.tracking,
      move,
      player.chancesAfter(player.tracking),
      random,
    );
    player.tracking = [...player.tracking, ...move.shots.map(readShot)];
    onProgress((index + 1) / played.length);
    return reviewed;
  });
  return {
    moves,
    players: mapSeats((seat) => performanceOf(moves, seat)),
    moments: keyMoments(rules, moves),
  };
}

function reviewMove(
  rules: Rules,
  tracking: Tracking,
  { seat, shots }: PlayedMove,
  { byCell, exact }: Chances,
  random: Random,
): ReviewedMove {
  const { isHunting, isTried } = knowledgeOf(rules, tracking);
  const { worth } = appraise(rules, tracking);
  const admiralsCells = admiral({ rules, tracking, shots: shots.length }, random).map((point) =>
    cellOf(rules, point),
  );
  const untried = byCell.map((chance, cell) => (isTried(cell) ? -1 : chance));
  const byChance = againstTheBest(untried, shots.length);
  const byWorth = againstTheBest(worth, shots.length);
  // Samples can overlook a rare layout, but where no single ship fits there is none.
  const isImpossible = (cell: number): boolean =>
    byCell[cell] === 0 && (exact || worth[cell] === 0);

  function qualityAt(cell: number): number {
    if (isImpossible(cell)) return byChance(cell);
    if (admiralsCells.includes(cell)) return 1;
    return Math.min(1, Math.max(byChance(cell), byWorth(cell)) / (isHunting ? SOUND_ENOUGH : 1));
  }

  const reviewed = shots.map((shot): ReviewedShot => {
    const cell = cellOf(rules, readShot(shot).point);
    const quality = rounded(qualityAt(cell));
    // A volley can have more shots than there are cells that could hold a ship.
    const wasted = isImpossible(cell) && quality < 1;
    return { ...shot, chance: rounded(byCell[cell] as number), quality, wasted };
  });
  const chances = [...untried].map((chance) => (chance < 0 ? null : rounded(chance)));
  return { seat, shots: reviewed, chances, exact, hunting: isHunting };
}

/** A cell's value as a share of the best, or in a volley of N shots, of the Nth best. */
function againstTheBest(values: Float64Array, shots: number): (cell: number) => number {
  const best = values.toSorted().at(-shots) ?? 0;
  return (cell) => (best > 0 ? Math.min(1, (values[cell] as number) / best) : 1);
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
  };
}

/** To four places, but a chance that is not zero never becomes zero. */
function rounded(value: number): number {
  const places = 10_000;
  return Math.round(value * places) / places || (value > 0 ? 1 / places : 0);
}
