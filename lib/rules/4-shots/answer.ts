import type { Point } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import { type Board, receiveShot, shipAt } from "../3-fleet/board";
import { isSunk, withHit } from "../3-fleet/ship";
import type { Answer, Shot } from "./tracking";

/** What the board's owner must say about a shot at a point not yet tried. */
export function answerShot(rules: Rules, board: Board, point: Point): Answer {
  const ship = shipAt(board, point);
  if (!ship) return { result: "miss" };
  const { name, length } = ship;
  if (!isSunk(withHit(ship, point))) {
    return rules.announce === "hits" ? { result: "hit", ship: name } : { result: "hit" };
  }
  const nameIsEnough = rules.fleet.every((kind) => kind.name !== name || kind.length === length);
  return nameIsEnough ? { result: "sunk", ship: name } : { result: "sunk", ship: name, length };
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
