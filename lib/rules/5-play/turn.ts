import type { Rules } from "../2-setup/rules";
import type { Seat } from "../2-setup/seat";
import { type Board, shipsAfloat } from "../3-fleet/board";
import type { Tracking } from "../4-shots/tracking";
import type { Turn } from "./events";
import type { Game } from "./game";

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
