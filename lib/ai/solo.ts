import {
  type Board,
  isDefeated,
  type Random,
  type Rules,
  resolveVolley,
  shotsInTurn,
  type Tracking,
} from "@/lib/rules";
import type { Strategy } from "./situation";

/** Lets a strategy fire at a fleet until it is sunk, with nobody firing back. */
export function sinkFleet(
  strategy: Strategy,
  rules: Rules,
  target: Board,
  random: Random,
): Tracking {
  let board = target;
  let tracking: Tracking = [];
  while (!isDefeated(board)) {
    // The shooter's own fleet is never hit, so the untouched target stands in for it.
    const shots = shotsInTurn(rules, target, tracking);
    const volley = resolveVolley(rules, board, strategy({ rules, tracking, shots }, random));
    board = volley.board;
    tracking = [...tracking, ...volley.shots];
  }
  return tracking;
}
