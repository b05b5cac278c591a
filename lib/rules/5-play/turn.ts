import { seaOf } from "../2-setup/sea";
import type { Seat } from "../2-setup/seat";
import { actorAmong, atSeat, rivalsOf, seatAfter } from "../2-setup/seat";
import { shotsInTurn } from "../2-setup/volley";
import type { Board } from "../3-fleet/board";
import { isDefeated, shipsAfloat, shotsTaken } from "../3-fleet/board";
import type { Turn } from "./events";
import type { Game } from "./game";
import { boardAt, playerWith, seatsPlaying } from "./game";

/** The rivals whose fleets are afloat. */
export function targetsOf(game: Game, seat: Seat): Seat[] {
  return rivalsOf(game, seat).filter((rival) => !isDefeated(boardAt(game, rival)));
}

/** How many shots the turn that is under way has at one board. */
export function shotsDueAt(game: Game, { shots }: Turn, target: Seat): number {
  return Math.min(shots, seaOf(game.rules).size - shotsTaken(boardAt(game, target)));
}

/** The turn of this seat, or if nobody on its side still plays, of the next that has someone. */
export function beginTurn(game: Game, seat: Seat, now: number): Turn {
  const actor = actorAmong(game, seatsPlaying(game), seat);
  if (actor === undefined) return beginTurn(game, seatAfter(game, seat), now);
  const fewestTried = Math.min(
    ...targetsOf(game, seat).map((target) => shotsTaken(boardAt(game, target))),
  );
  const shots = shotsInTurn(game.rules, shipsAfloat(boardAt(game, seat)).length, fewestTried);
  const deadline = game.turnSeconds === null ? null : now + game.turnSeconds * 1000;
  return actor === seat ? { seat, shots, deadline } : { seat, shots, deadline, standIn: actor };
}

/** The game as it would be with this board at a seat, for working out what comes next. */
export function withBoard(game: Game, seat: Seat, board: Board): Game {
  return {
    ...game,
    players: game.players.with(seat, playerWith(atSeat(game.players, seat), { board })),
  };
}
