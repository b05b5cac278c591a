import type { Point } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import { type Board, isDefeated } from "../3-fleet/board";
import { resolveVolley } from "../4-shots/answer";
import { equipmentAfter } from "../4-shots/weapons";
import { isRefusal, type Refusal, refuse } from "../refusal";
import { type Attack, type Attacker, resolveAttack } from "./attack";

/** One player fires at one hidden fleet, and nobody fires back. */
export interface Hunt extends Attacker {
  readonly rules: Rules;
  readonly board: Board;
}

/** The points of `fired` are known to be legal shots. */
export function huntOf(rules: Rules, fleet: Board, fired: readonly Point[] = []): Hunt {
  const { board, shots } = resolveVolley(rules, fleet, fired);
  return { rules, board, tracking: shots, weapons: rules.weapons, sightings: [] };
}

/** A hunter loses no ship, so every turn has the shots of a whole fleet. */
export function shotsInHuntTurn({ shots, fleet }: Rules): number {
  return shots === "afloat" ? fleet.length : shots;
}

/** How many shots the next turn takes. With none, the hunt is over. */
export function shotsDue({ rules, board, tracking }: Hunt): number {
  if (isDefeated(board)) return 0;
  return Math.min(shotsInHuntTurn(rules), rules.rows * rules.columns - tracking.length);
}

export function fireInHunt(hunt: Hunt, attack: Attack): Hunt | Refusal {
  const { rules, tracking } = hunt;
  const due = shotsDue(hunt);
  const attacked =
    due === 0 ? refuse("game_over", {}) : resolveAttack(rules, hunt, hunt.board, attack, due);
  if (isRefusal(attacked)) return attacked;
  const { board, shots, report } = attacked;
  return { rules, board, tracking: [...tracking, ...shots], ...equipmentAfter(hunt, report) };
}
