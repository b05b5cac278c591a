import { type Board, shipsAfloat } from "./board";
import type { Turn } from "./events";
import type { Game } from "./game";
import type { Rules } from "./rules";
import type { Seat } from "./seat";
import type { Tracking } from "./tracking";

/** How many shots a player fires this turn, given their own board and their shots so far. */
export function shotsInTurn(rules: Rules, own: Board, tracking: Tracking): number {
  const earned = rules.shots === "afloat" ? shipsAfloat(own).length : rules.shots;
  const untried = rules.rows * rules.columns - tracking.length;
  return Math.min(earned, untried);
}

export function beginTurn(game: Game, seat: Seat, shots: number, now: number): Turn {
  const deadline = game.turnSeconds === null ? null : now + game.turnSeconds * 1000;
  return { seat, shots, deadline };
}
