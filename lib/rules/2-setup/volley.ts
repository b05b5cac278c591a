import type { Rules } from "./rules";
import { seaOf } from "./sea";

/**
 * How many shots a turn has, given the shooter's own ships afloat and the shots that have been fired
 * at the target. At a table, a player whose fleet is sunk goes on firing.
 */
export function shotsInTurn(rules: Rules, shipsAfloat: number, shotsFired: number): number {
  const earned = rules.shots === "afloat" ? Math.max(shipsAfloat, 1) : rules.shots;
  return Math.min(earned, seaOf(rules).size - shotsFired);
}
