import { isPlayedOverDays } from "../2-setup/rules";
import type { Seat, Seating } from "../2-setup/seat";
import { isTable, seatsIn } from "../2-setup/seat";
import type { Setup } from "../2-setup/setup";
import { logShip } from "../4-shots/records";
import { type Refusal, refuse } from "../refusal";
import type { Departed, Ended, Ending, EndReason, LeavingCause } from "./events";
import { apply, boardAt, type Game, mustAct } from "./game";
import { finalPoints, placesIn, sidesPlaying } from "./places";
import type { Progress } from "./progress";
import { actorOf, deadlineOf } from "./progress";
import { beginTurn } from "./turn";

/** For a game in which one side alone is afloat, or still plays. */
export function victory(game: Game, reason: EndReason): Ending {
  const fleets = seatsIn(game).map((seat) => boardAt(game, seat).ships.map(logShip));
  const places = placesIn(game);
  const scores = isTable(game) && { places, points: finalPoints(game) };
  return { outcome: { winner: places.indexOf(1), reason, ...scores }, fleets };
}

export function timeOut(game: Game, now: number): Leaving | Refusal {
  const deadline = deadlineOf(game);
  if (deadline === null) return refuse("no_clock", { why: "to_run_out" });
  if (now < deadline) return refuse("time_remains", {});
  return leave(game, seatsAwaited(game), "timeout", now);
}

/** Whether someone who stays away can be put out. Without that, one absence would hold up a whole table. */
export function allowsClaims(game: Progress & Setup & Seating): boolean {
  const isUnderWay = game.phase === "placing" || game.phase === "battle";
  return deadlineOf(game) !== null || (isTable(game) && isUnderWay);
}

/** `gone` are those who have been away for long enough. */
export function claim(
  game: Game,
  seat: Seat,
  gone: readonly Seat[],
  now: number,
): Leaving | Refusal {
  if (!allowsClaims(game)) return refuse("no_clock", { why: "to_claim_by" });
  const awaited = seatsAwaited(game).filter((other) => other !== seat);
  if (awaited.length === 0) return refuse("cannot_claim", { why: "not_awaited" });
  const absent = awaited.filter((other) => gone.includes(other));
  if (absent.length === 0 || isPlayedOverDays(game))
    return refuse("cannot_claim", { why: "too_soon" });
  return leave(game, absent, "left", now);
}

/** For a game that has stood still for too long. */
export function abandon(game: Game, now: number): Leaving {
  return game.turn
    ? leave(game, seatsAwaited(game), "left", now)
    : abort("left", seatsAwaited(game));
}

/** Ends a game that no longer counts, even in battle, through nobody's fault. */
export function callOff(): Ended {
  return abort("left", []);
}

type Leaving = Departed | Ended;

/** The rest play on while two sides do. Otherwise the last side wins, or before the battle nobody does. */
export function leave(
  game: Game,
  seats: readonly Seat[],
  cause: LeavingCause,
  now: number,
): Leaving {
  const departed: Departed = { type: "left", seats, cause, placeBy: null, turn: null };
  const after = apply(game, departed);
  const goesOn = game.full && sidesPlaying(after).size > 1;
  if (!game.turn)
    return goesOn
      ? { ...departed, placeBy: cause === "timeout" ? null : game.placeBy }
      : abort(cause, seats);
  if (!goesOn) return { type: "ended", ...victory(after, cause) };
  const isInterrupted = seats.includes(actorOf(game.turn));
  return { ...departed, turn: isInterrupted ? beginTurn(after, game.turn.seat, now) : game.turn };
}

function abort(cause: LeavingCause, seats: readonly Seat[]): Ended {
  const outcome = { winner: null, reason: "aborted", abort: { cause, seats } } as const;
  return { type: "ended", outcome, fleets: null };
}

function seatsAwaited(game: Game): Seat[] {
  return seatsIn(game).filter((seat) => mustAct(game, seat));
}
