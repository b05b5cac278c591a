import { formatCell } from "../1-sea/cell";
import { isWithin, type Point, samePoint } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import { otherSeat, type Seat } from "../2-setup/seat";
import { isDefeated } from "../3-fleet/board";
import { resolveVolley, type Volley } from "../4-shots/answer";
import { recordShot } from "../4-shots/records";
import { hasTried, type Tracking } from "../4-shots/tracking";
import { type Refusal, refuse } from "../refusal";
import { victory } from "./ending";
import type { Fired, Turn } from "./events";
import { boardAt, type Game } from "./game";
import { beginTurn, shotsInTurn } from "./turn";

export function fire(
  game: Game,
  seat: Seat,
  points: readonly Point[],
  now: number,
): Fired | Refusal {
  if (!game.turn) return refuse("battle_not_started", {});
  if (game.turn.seat !== seat) return refuse("not_your_turn", {});
  const refusal = whyNotThese(game.rules, game.players[seat].tracking, points, game.turn.shots);
  if (refusal) return refusal;

  const volley = resolveVolley(game.rules, boardAt(game, otherSeat(seat)), points);
  const shots = volley.shots.map(recordShot);
  if (isDefeated(volley.board)) {
    return { type: "fired", seat, shots, turn: null, ...victory(game, seat, "sunk") };
  }
  return { type: "fired", seat, shots, turn: nextTurn(game, seat, volley, now) };
}

/** Why a turn's points cannot be fired at, or null if they can. */
export function whyNotThese(
  rules: Rules,
  tracking: Tracking,
  points: readonly Point[],
  required: number,
): Refusal | null {
  if (points.length !== required) {
    return refuse("wrong_shot_count", { expected: required, count: points.length });
  }
  for (const [index, point] of points.entries()) {
    const cell = formatCell(point);
    if (!isWithin(rules, point)) {
      const last = formatCell({ row: rules.rows - 1, column: rules.columns - 1 });
      return refuse("cell_off_board", { cell, last });
    }
    if (hasTried(tracking, point)) {
      return refuse("cell_already_tried", { cell });
    }
    if (points.findIndex((other) => samePoint(other, point)) < index) {
      return refuse("cell_repeated", { cell });
    }
  }
  return null;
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
