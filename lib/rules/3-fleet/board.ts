import { type Point, samePoint } from "../1-sea/point";
import { covers, isSunk, type Ship, withHit } from "./ship";

/** A player's own waters. Every shot at them is in one ship's hits or among the misses. */
export interface Board {
  readonly ships: readonly Ship[];
  readonly misses: readonly Point[];
}

export function boardOf(ships: readonly Ship[]): Board {
  return { ships, misses: [] };
}

export function shipAt(board: Board, point: Point): Ship | undefined {
  return board.ships.find((ship) => covers(ship, point));
}

export function shipsAfloat(board: Board): Ship[] {
  return board.ships.filter((ship) => !isSunk(ship));
}

export function isDefeated(board: Board): boolean {
  return board.ships.every(isSunk);
}

export function receiveShot(board: Board, point: Point): Board {
  if (shipAt(board, point)) {
    return { ships: board.ships.map((ship) => withHit(ship, point)), misses: board.misses };
  }
  if (board.misses.some((miss) => samePoint(miss, point))) return board;
  return { ships: board.ships, misses: board.misses.concat(point) };
}

export function hitsTaken({ ships }: Board): number {
  return ships.reduce((hits, ship) => hits + ship.hits.length, 0);
}

export function shotsTaken(board: Board): number {
  return hitsTaken(board) + board.misses.length;
}
