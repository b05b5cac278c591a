import type { Seat } from "../2-setup/seat";
import { rivalOf, seatAfter } from "../2-setup/seat";
import { isDefeated, shipsAfloat } from "../3-fleet/board";
import type { Move } from "../4-shots/move";
import { shotsIn } from "../4-shots/tracking";
import { isRefusal, type Refusal, refuse } from "../refusal";
import { victory } from "./ending";
import type { Fired, Turn } from "./events";
import { attackerAt, boardAt, type Game } from "./game";
import { type ResolvedMove, resolveMove } from "./resolve-move";
import { beginTurn, shotsInTurn } from "./turn";

export function fire(game: Game, seat: Seat, move: Move, now: number): Fired | Refusal {
  const { rules, turn } = game;
  if (!turn) return refuse("battle_not_started", {});
  if (turn.seat !== seat) return refuse("not_your_turn", {});
  const target = boardAt(game, rivalOf(game, seat));
  const resolved = resolveMove(rules, attackerAt(game, seat), target, move, turn.shots);
  if (isRefusal(resolved)) return resolved;
  if (isDefeated(resolved.board)) {
    return { type: "fired", seat, turn: null, ...resolved.record, ...victory(game, seat, "sunk") };
  }
  return { type: "fired", seat, turn: nextTurn(game, seat, resolved, now), ...resolved.record };
}

function nextTurn(game: Game, shooter: Seat, { record, board }: ResolvedMove, now: number): Turn {
  const firesAgain = game.rules.again && record.shots.some((shot) => shot.result !== "miss");
  const seat = firesAgain ? shooter : seatAfter(game, shooter);
  const afloat = shipsAfloat(seat === rivalOf(game, shooter) ? board : boardAt(game, seat)).length;
  const fired =
    shotsIn(attackerAt(game, seat).tracking).length + (firesAgain ? record.shots.length : 0);
  return beginTurn(game, seat, shotsInTurn(game.rules, afloat, fired), now);
}
