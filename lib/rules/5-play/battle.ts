import { otherSeat, type Seat } from "../2-setup/seat";
import { isDefeated } from "../3-fleet/board";
import type { Volley } from "../4-shots/answer";
import { recordShot } from "../4-shots/records";
import { isRefusal, type Refusal, refuse } from "../refusal";
import { type Attack, resolveAttack } from "./attack";
import { victory } from "./ending";
import type { Fired, Turn } from "./events";
import { boardAt, type Game } from "./game";
import { beginTurn, shotsInTurn } from "./turn";

export function fire(game: Game, seat: Seat, attack: Attack, now: number): Fired | Refusal {
  const { rules, players, turn } = game;
  if (!turn) return refuse("battle_not_started", {});
  if (turn.seat !== seat) return refuse("not_your_turn", {});
  const attacked = resolveAttack(
    rules,
    players[seat],
    boardAt(game, otherSeat(seat)),
    attack,
    turn.shots,
  );
  if (isRefusal(attacked)) return attacked;

  const shots = attacked.shots.map(recordShot);
  if (isDefeated(attacked.board)) {
    return {
      type: "fired",
      seat,
      shots,
      turn: null,
      ...attacked.report,
      ...victory(game, seat, "sunk"),
    };
  }
  return {
    type: "fired",
    seat,
    shots,
    turn: nextTurn(game, seat, attacked, now),
    ...attacked.report,
  };
}

function nextTurn(game: Game, shooter: Seat, volley: Volley, now: number): Turn {
  const { rules, players } = game;
  const firesAgain = rules.again && volley.shots.some((shot) => shot.result !== "miss");
  if (firesAgain) {
    const tracking = [...players[shooter].tracking, ...volley.shots];
    return beginTurn(game, shooter, shotsInTurn(rules, boardAt(game, shooter), tracking), now);
  }
  const target = otherSeat(shooter);
  return beginTurn(game, target, shotsInTurn(rules, volley.board, players[target].tracking), now);
}
