import type { Point } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import { type Board, isDefeated } from "../3-fleet/board";
import { resolveVolley } from "../4-shots/answer";
import type { Move } from "../4-shots/move";
import { shotsIn } from "../4-shots/tracking";
import { isRefusal, type Refusal, refuse } from "../refusal";
import { type Attacker, attackerAfter, resolveMove } from "./resolve-move";
import { shotsInTurn } from "./turn";

/** One player fires at one hidden fleet, and nobody fires back. */
export interface Hunt extends Attacker {
  readonly rules: Rules;
  readonly board: Board;
}

/** The points of `fired` are known to be legal shots. */
export function huntOf(rules: Rules, fleet: Board, fired: readonly Point[] = []): Hunt {
  const { board, shots } = resolveVolley(rules, fleet, fired);
  return { rules, board, tracking: shots, weapons: rules.weapons };
}

/** A hunter loses no ship, so every turn has the shots of a whole fleet. */
export function shotsInHuntTurn(rules: Rules, shotsFired = 0): number {
  return shotsInTurn(rules, rules.fleet.length, shotsFired);
}

/** How many shots the next turn takes. With none, the hunt is over. */
export function shotsDue({ rules, board, tracking }: Hunt): number {
  return isDefeated(board) ? 0 : shotsInHuntTurn(rules, shotsIn(tracking).length);
}

export function fireInHunt(hunt: Hunt, move: Move): Hunt | Refusal {
  const due = shotsDue(hunt);
  if (due === 0) return refuse("game_over", {});
  const resolved = resolveMove(hunt.rules, hunt, hunt.board, move, due);
  if (isRefusal(resolved)) return resolved;
  return { rules: hunt.rules, board: resolved.board, ...attackerAfter(hunt, resolved.record) };
}
