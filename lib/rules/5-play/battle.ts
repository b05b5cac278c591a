import type { Seat } from "../2-setup/seat";
import { isTable, rivalsOf, seatAfter, sideOf } from "../2-setup/seat";
import { armouryOf } from "../2-setup/setup";
import { isDefeated } from "../3-fleet/board";
import type { Move } from "../4-shots/move";
import { isRefusal, type Refusal, refuse } from "../refusal";
import { victory } from "./ending";
import type { Fired, Turn } from "./events";
import { apply, attackerAt, boardAt, type Game } from "./game";
import { sidesAfloat } from "./places";
import { resolveMove } from "./resolve-move";
import { beginTurn, shotsDueAt, targetsOf, withBoard } from "./turn";

/** `player` takes their own turn, or that of a team-mate who has left. */
export function fire(
  game: Game,
  player: Seat,
  move: Move,
  wanted: Seat | undefined,
  now: number,
): Fired | Refusal {
  const { turn } = game;
  if (!turn) return refuse("battle_not_started", {});
  const { seat } = turn;
  const standsIn = turn.standIn !== undefined && sideOf(game, player) === sideOf(game, seat);
  if (player !== seat && !standsIn) return refuse("not_your_turn", {});
  const target = chooseTarget(game, seat, wanted);
  if (typeof target !== "number") return target;

  const rules = game.handicap ? { ...game.rules, weapons: armouryOf(game, seat) } : game.rules;
  const attacker = attackerAt(game, seat, target);
  const resolved = resolveMove(
    rules,
    attacker,
    boardAt(game, target),
    move,
    shotsDueAt(game, turn, target),
  );
  if (isRefusal(resolved)) return resolved;

  const { record, board } = resolved;
  const fired = (turn: Turn | null): Fired => ({
    type: "fired",
    seat,
    ...(isTable(game) && { target }),
    turn,
    ...record,
  });
  const after = withBoard(game, target, board);
  if (isDefeated(board) && sidesAfloat(after).size === 1)
    return { ...fired(null), ...victory(apply(game, fired(null)), "sunk") };
  const firesAgain = rules.again && record.shots.some((shot) => shot.result !== "miss");
  return fired(beginTurn(after, firesAgain ? seat : seatAfter(game, seat), now));
}

function chooseTarget(game: Game, seat: Seat, wanted: Seat | undefined): Seat | Refusal {
  const targets = targetsOf(game, seat);
  const [only, another] = targets;
  if (wanted === undefined && only !== undefined && another === undefined) return only;
  if (wanted !== undefined && targets.includes(wanted)) return wanted;
  const choices = targets.join(", ");
  if (wanted === undefined) return refuse("bad_target", { why: "no_target", choices });
  if (rivalsOf(game, seat).includes(wanted)) return refuse("bad_target", { why: "fleet_sunk" });
  return refuse("bad_target", { why: "not_a_rival", choices });
}
