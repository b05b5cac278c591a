import { isPlayedOverDays } from "../2-setup/rules";
import type { Seat } from "../2-setup/seat";
import { rivalOf, seatsIn } from "../2-setup/seat";
import { logShip } from "../4-shots/records";
import { type Refusal, refuse } from "../refusal";
import type { Abort, Ended, Ending, EndReason } from "./events";
import { boardAt, type Game, mustAct } from "./game";
import { deadlineOf } from "./progress";

export function victory(game: Game, winner: Seat, reason: EndReason): Ending {
  const fleets = seatsIn(game).map((seat) => boardAt(game, seat).ships.map(logShip));
  return { outcome: { winner, reason }, fleets };
}

export function resign(game: Game, seat: Seat): Ended {
  return forfeit(game, seat, "resigned");
}

export function timeOut(game: Game, now: number): Ended | Refusal {
  const deadline = deadlineOf(game);
  if (deadline === null) return refuse("no_clock", { why: "to_run_out" });
  if (now < deadline) return refuse("time_remains", {});
  return game.turn
    ? forfeit(game, game.turn.seat, "timeout")
    : abort("timeout", seatsAwaited(game));
}

export function claim(game: Game, seat: Seat, opponentHasLeft: boolean): Ended | Refusal {
  if (deadlineOf(game) === null) {
    return refuse("no_clock", { why: "to_claim_by" });
  }
  if (!mustAct(game, rivalOf(game, seat))) {
    return refuse("cannot_claim", { why: "not_awaited" });
  }
  if (!opponentHasLeft || isPlayedOverDays(game)) {
    return refuse("cannot_claim", { why: "too_soon" });
  }
  return forfeit(game, rivalOf(game, seat), "left");
}

/** Closes a game that has stood still for too long. */
export function abandon(game: Game): Ended {
  return game.turn ? forfeit(game, game.turn.seat, "left") : abort("left", seatsAwaited(game));
}

/** Ends a game that no longer counts, even in battle, through nobody's fault. */
export function callOff(): Ended {
  return abort("left", []);
}

/** Before battle nothing is at stake, so the game is aborted. In battle it is lost. */
function forfeit(game: Game, loser: Seat, reason: Abort["cause"]): Ended {
  if (game.phase !== "battle") return abort(reason, [loser]);
  return { type: "ended", ...victory(game, rivalOf(game, loser), reason) };
}

function abort(cause: Abort["cause"], seats: readonly Seat[]): Ended {
  const outcome = { winner: null, reason: "aborted", abort: { cause, seats } } as const;
  return { type: "ended", outcome, fleets: null };
}

function seatsAwaited(game: Game): Seat[] {
  return seatsIn(game).filter((seat) => mustAct(game, seat));
}
