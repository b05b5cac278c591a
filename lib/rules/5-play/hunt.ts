import type { Point } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import { shotsInTurn } from "../2-setup/volley";
import { type Board, isDefeated } from "../3-fleet/board";
import type { Move } from "../4-shots/move";
import type { MoveRecord } from "../4-shots/records";
import { logShip } from "../4-shots/records";
import type { ShotsAtBoard } from "../4-shots/told";
import { moveAsTold, shotsAtBoard } from "../4-shots/told";
import { shotsIn } from "../4-shots/tracking";
import { isRefusal, type Refusal, refuse } from "../refusal";
import type { Ending, Fired, GameEvent } from "./events";
import type { ResolvedMove } from "./resolve-move";
import {
  type Attacker,
  attackerAfter,
  newAttacker,
  resolveMove,
  resolveShots,
} from "./resolve-move";

/** One player fires at one hidden fleet, and nobody fires back. */
export interface Hunt extends Attacker {
  readonly rules: Rules;
  readonly board: Board;
  /** With every answer. Like the board, they are secret until the hunt is over. */
  readonly moves: readonly MoveRecord[];
}

/** The points of `fired` are known to be legal shots. */
export function huntOf(rules: Rules, fleet: Board, fired: readonly Point[] = []): Hunt {
  let hunt: Hunt = { rules, board: fleet, moves: [], ...newAttacker(rules) };
  const inTurn = shotsInHuntTurn(rules);
  for (let first = 0; first < fired.length; first += inTurn) {
    hunt = huntAfter(hunt, resolveShots(rules, hunt.board, fired.slice(first, first + inTurn)));
  }
  return hunt;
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
  return isRefusal(resolved) ? resolved : huntAfter(hunt, resolved);
}

/** The shots as their hunter may see them. */
export function shotsShownIn({ rules, board, moves }: Hunt): Required<ShotsAtBoard> {
  return shotsAtBoard(
    rules,
    isDefeated(board) ? moves : moves.map((move) => moveAsTold(rules, move)),
  );
}

function huntAfter(hunt: Hunt, { board, record }: ResolvedMove): Hunt {
  const { rules, moves } = hunt;
  return { rules, board, moves: [...moves, record], ...attackerAfter(rules, hunt, record) };
}

/** A finished hunt as the log of a game, in which seat 0 fires at seat 1's fleet and has none of its own. */
export function logOfHunt({ rules, board, moves }: Hunt): GameEvent[] {
  const fleet = board.ships.map(logShip);
  const turn = { seat: 0, shots: shotsInHuntTurn(rules), deadline: null };
  const ending: Ending = { outcome: { winner: 0, reason: "sunk" }, fleets: [[], fleet] };
  return [
    { type: "created", rules, first: 0, turnSeconds: null },
    { type: "joined", placeBy: null, turn: null },
    { type: "placed", seat: 1, fleet, placeBy: null, turn },
    ...moves.map(
      (move, index): Fired => ({
        type: "fired",
        seat: 0,
        ...move,
        turn,
        ...(index === moves.length - 1 && { turn: null, ...ending }),
      }),
    ),
  ];
}
