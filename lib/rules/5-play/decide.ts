import type { Seat } from "../2-setup/seat";
import { HOST } from "../2-setup/seat";
import type { Placement } from "../3-fleet/ship";
import type { Move } from "../4-shots/move";
import { type Refusal, refuse } from "../refusal";
import { fire } from "./battle";
import { abandon, callOff, claim, leave, timeOut } from "./ending";
import type { GameEvent } from "./events";
import type { Game } from "./game";
import { type Moment, place, startClock, withdraw } from "./placing";
import { askForRematch, declineRematch, startRematch } from "./rematch";
import type { SeatChange } from "./seating";
import { changeSeat, join, startEarly } from "./seating";

export type Command =
  | { readonly type: "join" }
  | { readonly type: "change_seat"; readonly change: SeatChange }
  | { readonly type: "start" }
  | { readonly type: "place"; readonly seat: Seat; readonly placements: readonly Placement[] }
  | { readonly type: "withdraw"; readonly seat: Seat }
  | { readonly type: "fire"; readonly seat: Seat; readonly move: Move; readonly target?: Seat }
  | { readonly type: "resign"; readonly seat: Seat }
  | { readonly type: "claim"; readonly seat: Seat; readonly gone: readonly Seat[] }
  | { readonly type: "rematch"; readonly seat: Seat; readonly gameId: string }
  | { readonly type: "decline_rematch"; readonly seat: Seat }
  | { readonly type: "start_rematch"; readonly seats: readonly Seat[]; readonly gameId: string }
  | { readonly type: "start_clock" }
  | { readonly type: "time_out" }
  | { readonly type: "abandon" }
  | { readonly type: "call_off" };

/** Judges a command. It gives the one event that follows, or the reason that none does. */
export function decide(game: Game, command: Command, moment: Moment): GameEvent | Refusal {
  if (command.type === "rematch") return askForRematch(game, command.seat, command.gameId);
  if (command.type === "decline_rematch") return declineRematch(game, command.seat);
  if (command.type === "start_rematch") return startRematch(game, command.seats, command.gameId);
  if (game.phase === "over") return refuse("game_over", {});
  // Only the site still acts for someone who has left, by drawing them a fleet.
  const hasLeft = "seat" in command && game.players[command.seat]?.left;
  if (hasLeft && (command.type !== "place" || game.players[command.seat]?.board))
    return refuse("you_have_left", {});
  switch (command.type) {
    case "join":
      return join(game, moment);
    case "change_seat":
      return changeSeat(game, command.change);
    case "start":
      return startEarly(game, moment);
    case "place":
      return place(game, command.seat, command.placements, moment);
    case "withdraw":
      return withdraw(game, command.seat);
    case "fire":
      return fire(game, command.seat, command.move, command.target, moment.now);
    case "resign":
      // Until the seats are full, a guest just gets up.
      if (!game.full && command.seat !== HOST)
        return changeSeat(game, { seat: command.seat, empty: true });
      return leave(game, [command.seat], "resigned", moment.now);
    case "claim":
      return claim(game, command.seat, command.gone, moment.now);
    case "start_clock":
      return startClock(game, moment);
    case "time_out":
      return timeOut(game, moment.now);
    case "abandon":
      return abandon(game, moment.now);
    case "call_off":
      return callOff();
  }
}
