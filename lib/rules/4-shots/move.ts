import type { Direction, Point } from "../1-sea/point";
import type { Weapon } from "../2-setup/armoury";
import { type Refusal, refuse } from "../refusal";

export interface ShotsMove {
  readonly weapon?: undefined;
  readonly points: readonly Point[];
}

export interface WeaponMove {
  readonly weapon: Weapon;
  readonly point: Point;
  /** The way that a torpedo runs. */
  readonly direction?: Direction;
}

/** What a player does with a turn: its shots, or one weapon at one point. */
export type Move = ShotsMove | WeaponMove;

interface MoveRequest {
  readonly cells: readonly Point[];
  readonly weapon?: Weapon | null;
  readonly direction?: Direction | null;
}

/** Reads a move as a player sends it. */
export function moveOf({ cells, weapon, direction }: MoveRequest): Move | Refusal {
  if (!weapon) return { points: cells };
  const [point, another] = cells;
  if (!point || another) return refuse("wrong_shot_count", { expected: 1, count: cells.length });
  return { weapon, point, direction: direction ?? undefined };
}

export function pointsAimedAt(move: Move): readonly Point[] {
  return move.weapon ? [move.point] : move.points;
}
