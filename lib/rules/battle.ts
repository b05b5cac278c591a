import { answerShot, type Board, isDefeated, receiveShot } from "./board";
import { formatCell } from "./cell";
import { victory } from "./ending";
import type { Fired, Turn } from "./events";
import { boardAt, type Game } from "./game";
import { isWithin, type Point, samePoint } from "./point";
import { recordShot } from "./records";
import { type Refusal, refuse } from "./refusal";
import type { Rules } from "./rules";
import { otherSeat, type Seat } from "./seat";
import { hasTried, type Shot, type Tracking } from "./tracking";
import { beginTurn, shotsInTurn } from "./turn";

export function fire(
  game: Game,
  seat: Seat,
  points: readonly Point[],
  now: number,
): Fired | Refusal {
  if (!game.turn) return refuse("battle_not_started", "Both fleets must be placed first.");
  if (game.turn.seat !== seat) return refuse("not_your_turn", "It is not your turn.");
  const refusal = whyNotThese(game.rules, game.players[seat].tracking, points, game.turn.shots);
  if (refusal) return refusal;

  const volley = resolveVolley(game.rules, boardAt(game, otherSeat(seat)), points);
  const shots = volley.shots.map(recordShot);
  if (isDefeated(volley.board)) {
    return { type: "fired", seat, shots, turn: null, ...victory(game, seat, "sunk") };
  }
  return { type: "fired", seat, shots, turn: nextTurn(game, seat, volley, now) };
}

export interface Volley {
  readonly shots: readonly Shot[];
  /** The board that was fired at, afterwards. */
  readonly board: Board;
}

/** Answers the points in the order given. */
export function resolveVolley(rules: Rules, target: Board, points: readonly Point[]): Volley {
  const shots: Shot[] = [];
  let board = target;
  for (const point of points) {
    shots.push({ point, ...answerShot(rules, board, point) });
    board = receiveShot(board, point);
  }
  return { shots, board };
}

function whyNotThese(
  rules: Rules,
  tracking: Tracking,
  points: readonly Point[],
  required: number,
): Refusal | null {
  if (points.length !== required) {
    const cells = required === 1 ? "1 cell" : `${required} cells`;
    return refuse("wrong_shot_count", `This turn takes exactly ${cells}, not ${points.length}.`);
  }
  for (const [index, point] of points.entries()) {
    const cell = formatCell(point);
    if (!isWithin(rules, point)) {
      const last = formatCell({ row: rules.rows - 1, column: rules.columns - 1 });
      return refuse("cell_off_board", `${cell} is off the board, which runs from A1 to ${last}.`);
    }
    if (hasTried(tracking, point)) {
      return refuse("cell_already_tried", `You have already fired at ${cell}.`);
    }
    if (points.findIndex((other) => samePoint(other, point)) < index) {
      return refuse("cell_repeated", `${cell} is listed twice.`);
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
