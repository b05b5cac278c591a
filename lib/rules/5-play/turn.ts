import type { Rules } from "../2-setup/rules";
import { seaOf } from "../2-setup/sea";
import type { Seat } from "../2-setup/seat";
import type { Turn } from "./events";
import type { Game } from "./game";

/** How many shots a turn has, given the shooter's own ships afloat and the shots that they have fired. */
export function shotsInTurn(rules: Rules, shipsAfloat: number, shotsFired: number): number {
  const earned = rules.shots === "afloat" ? shipsAfloat : rules.shots;
  return Math.min(earned, seaOf(rules).size - shotsFired);
}

export function beginTurn(game: Game, seat: Seat, shots: number, now: number): Turn {
  const deadline = game.turnSeconds === null ? null : now + game.turnSeconds * 1000;
  return { seat, shots, deadline };
}
