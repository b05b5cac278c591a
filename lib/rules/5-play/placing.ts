import { isPlayedOverDays } from "../2-setup/rules";
import type { Seat } from "../2-setup/seat";
import { isTable } from "../2-setup/seat";
import { boardOf } from "../3-fleet/board";
import { placeFleet } from "../3-fleet/fleet";
import type { Placement } from "../3-fleet/ship";
import { logShip } from "../4-shots/records";
import { isRefusal, type Refusal, refuse } from "../refusal";
import type { ClockStarted, Placed, Readiness, Withdrew } from "./events";
import type { Game } from "./game";
import { beginTurn, withBoard } from "./turn";

/** What the rules are told about the world outside the game. */
export interface Moment {
  readonly now: number;
  readonly allPresent: boolean;
}

const SHORTEST_PLACING_SECONDS = 120;
const BATTLE_STARTED = refuse("battle_started", { why: "ships_are_fixed" });

function placingSeconds(turnSeconds: number): number {
  if (isPlayedOverDays({ turnSeconds })) return turnSeconds;
  return Math.max(SHORTEST_PLACING_SECONDS, 2 * turnSeconds);
}

export function place(
  game: Game,
  seat: Seat,
  placements: readonly Placement[],
  moment: Moment,
): Placed | Refusal {
  if (game.phase === "battle") return BATTLE_STARTED;
  if (isTable(game) && !game.full) return refuse("seats_not_full", {});
  const ships = placeFleet(game.rules, placements);
  if (isRefusal(ships)) return ships;
  const placed = withBoard(game, seat, boardOf(ships));
  return { type: "placed", seat, fleet: ships.map(logShip), ...readiness(placed, moment) };
}

export function withdraw(game: Game, seat: Seat): Withdrew | Refusal {
  if (game.phase === "battle") return BATTLE_STARTED;
  if (!game.players[seat]?.board) return refuse("fleet_not_placed", {});
  return { type: "withdrew", seat };
}

/** A timed game for two holds still until both are there, so nobody is timed while away. A table waits for nobody. */
export function awaitsPresence(game: Game): boolean {
  return (
    game.phase === "placing" && game.turnSeconds !== null && game.placeBy === null && !isTable(game)
  );
}

export function startClock(game: Game, moment: Moment): ClockStarted | Refusal {
  if (!awaitsPresence(game) || !moment.allPresent) {
    return refuse("no_clock", { why: "to_start" });
  }
  return { type: "clock_started", ...readiness(game, moment) };
}

export function readiness(game: Game, moment: Moment): Readiness {
  const placeBy = game.placeBy ?? placingDeadline(game, moment);
  const heldStill = game.turnSeconds !== null && placeBy === null;
  if (heldStill || game.players.some((player) => !player.board)) return { placeBy, turn: null };
  return { placeBy: null, turn: beginTurn(game, game.first, moment.now) };
}

function placingDeadline(game: Game, { now, allPresent }: Moment): number | null {
  if (game.turnSeconds === null || !game.full) return null;
  if (!allPresent && !isPlayedOverDays(game) && !isTable(game)) return null;
  return now + placingSeconds(game.turnSeconds) * 1000;
}
