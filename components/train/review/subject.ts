import type { ReactNode } from "react";
import type { Identity } from "@/lib/protocol/players";
import {
  type Grade,
  gradeAt,
  type Lesson,
  type Review,
  type ReviewedMove,
  type ReviewedShot,
} from "@/lib/protocol/review";
import type { SightingRecord, TurnRecord } from "@/lib/rules";
import {
  allPoints,
  type Cell,
  distinctSightings,
  formatCell,
  pointOf,
  type Rules,
  recordTurn,
  type Seat,
  type ShipRecord,
  type ShotRecord,
  type Size,
  targetOf,
} from "@/lib/rules";

/** What is being reviewed. The coach itself knows nothing of games. */
export interface ReviewSubject {
  readonly rules: Rules;
  readonly title: string;
  readonly lead: string;
  readonly back: { readonly href: string; readonly label: string; onClick?(): void };
  readonly replay?: ReviewedReplay;
  readonly viewer: Seat | null;
  readonly firstShown: Seat;
  /** Null for a seat that nobody fired from. */
  readonly players: readonly (Identity | null)[];
  readonly fleets: readonly (readonly ShipRecord[] | null)[];
}

/** A game's replay, which shows the same move as the coach. */
export interface ReviewedReplay {
  readonly panel: ReactNode;
  /** The ways to go to another move. */
  readonly controls: ReactNode;
  /** The move that its own controls have gone to, or null while it follows the coach. */
  readonly leadsTo: number | null;
  follow(move: number): void;
}

/** One shot, or one use of a weapon, with the position that it was fired in. */
export interface ShotInPlay extends ReviewedShot {
  /** Its place among its shooter's shots, and its move's among all moves. Both count from 1. */
  readonly number: number;
  readonly moveNumber: number;
  readonly move: ReviewedMove;
  /** The shooter's shots before this move. */
  readonly earlier: readonly ShotRecord[];
  readonly turns: readonly TurnRecord[];
  readonly sightings: readonly SightingRecord[];
}

export function shotsOf(rules: Rules, review: Review, seat: Seat): ShotInPlay[] {
  const shots: ShotInPlay[] = [];
  const knownAt = new Map<Seat, Pick<ShotInPlay, "earlier" | "turns" | "sightings">>();
  for (const [index, move] of review.moves.entries()) {
    const target = targetOf(review, move);
    const known = knownAt.get(target) ?? { earlier: [], turns: [], sightings: [] };
    for (const shot of move.seat === seat ? choicesIn(move) : [])
      shots.push({ ...shot, number: shots.length + 1, moveNumber: index + 1, move, ...known });

    knownAt.set(target, {
      earlier: [...known.earlier, ...move.shots],
      turns: [...known.turns, recordTurn(rules, move)],
      sightings: distinctSightings([...known.sightings, ...(move.sightings ?? [])]),
    });
  }
  return shots;
}

/** A weapon stands as one shot at the cell where it was aimed. */
function choicesIn({ verdict, cell, shots }: ReviewedMove): readonly ReviewedShot[] {
  if (!verdict || !cell) return shots;
  return [
    {
      cell,
      grade: verdict.grade,
      quality: verdict.quality,
      result: "miss",
      chance: 0,
      wasted: false,
    },
  ];
}

export function isShownBy(
  { move, cell }: Pick<Lesson, "move" | "cell">,
  shot: ShotInPlay,
): boolean {
  return move === shot.moveNumber && cell === shot.cell;
}

export interface Prospect {
  readonly cell: Cell;
  readonly chance: number;
  readonly grade: Grade;
}

/** What a shot at an untried cell would have been worth in a move's position. */
export function prospectAt({ columns }: Size, move: ReviewedMove, cell: Cell): Prospect {
  const { row, column } = pointOf(cell);
  const index = row * columns + column;
  return { cell, chance: move.chances[index] ?? 0, grade: gradeAt(move, index) ?? "mistake" };
}

const BETTER_THAN_GOOD = 2;

export function betterCells(size: Size, { fault, grade, chance, move }: ShotInPlay): Prospect[] {
  if (fault) return fault.better.map((cell) => prospectAt(size, move, cell));
  if (grade === "best" || move.weapon) return [];
  return allPoints(size)
    .map((point) => prospectAt(size, move, formatCell(point)))
    .filter(
      (each) =>
        each.grade === "best" &&
        each.chance > chance &&
        move.shots.every(({ cell }) => cell !== each.cell),
    )
    .sort((a, b) => b.chance - a.chance)
    .slice(0, BETTER_THAN_GOOD);
}

export function isSound(grade: Grade): boolean {
  return grade === "best" || grade === "good";
}

/** What a retry stands in for. For a weapon that was left unused, that is the weapon and not the shot. */
export function retriedAs(shot: ShotInPlay, lesson: Lesson | undefined): ShotInPlay {
  if (!lesson?.strike || !lesson.grades) return shot;
  return { ...shot, move: { ...shot.move, weapon: lesson.strike.weapon, grades: lesson.grades } };
}
