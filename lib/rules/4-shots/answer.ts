import type { Point } from "../1-sea/point";
import type { Rules, ShipKind } from "../2-setup/rules";
import { sameKind } from "../2-setup/rules";
import { type Board, receiveShot, shipAt, shipsAfloat } from "../3-fleet/board";
import { isSunk, withHit } from "../3-fleet/ship";
import type { Answer, Shot } from "./tracking";

/** The answer to a shot at a point not yet tried. Under counts, the shooter is told only their sum. */
export function answerShot(rules: Rules, board: Board, point: Point): Answer {
  const ship = shipAt(board, point);
  if (!ship) return { result: "miss" };
  // Of twins, the first speaks for both: their shapes may be written differently.
  const { name, length, shape } = rules.fleet.find((kind) => sameKind(kind, ship)) ?? ship;
  const isTold = rules.announce !== "nothing" || shipsAfloat(board).length === 1;
  if (!isTold || !isSunk(withHit(ship, point))) {
    return rules.announce === "hits" ? { result: "hit", ship: name } : { result: "hit" };
  }
  const sinking = { result: "sunk", ship: name } as const;
  return isNameEnough(rules, ship) ? sinking : { ...sinking, length, ...(shape && { shape }) };
}

/** Whether every ship of that name is of the same kind. */
export function isNameEnough({ fleet }: Rules, ship: ShipKind): boolean {
  return fleet.every((kind) => kind.name !== ship.name || sameKind(kind, ship));
}

export interface Volley {
  readonly shots: readonly Shot[];
  /** The board that was fired at, afterwards. */
  readonly board: Board;
}

/** Answers the points in the order given. */
export function resolveVolley(rules: Rules, target: Board, points: readonly Point[]): Volley {
  const shots: Shot[] = [];
  let board = target;
  for (const point of points) {
    shots.push({ point, ...answerShot(rules, board, point) });
    board = receiveShot(board, point);
  }
  return { shots, board };
}
