import type { Seat } from "../2-setup/seat";
import type { Placement } from "../3-fleet/ship";
import type { Move } from "../4-shots/move";
import { type Refusal, refuse } from "../refusal";
import { fire } from "./battle";
import { abandon, callOff, claim, resign, timeOut } from "./ending";
import type { GameEvent } from "./events";
import type { Game } from "./game";
import { join, type Moment, place, startClock, withdraw } from "./placing";
import { askForRematch, declineRematch } from "./rematch";

export type Command =
  | { readonly type: "join" }
  | { readonly type: "place"; readonly seat: Seat; readonly placements: readonly Placement[] }
  | { readonly type: "withdraw"; readonly seat: Seat }
  | { readonly type: "fire"; readonly seat: Seat; readonly move: Move }
  | { readonly type: "resign"; readonly seat: Seat }
  | { readonly type: "claim"; readonly seat: Seat; readonly opponentHasLeft: boolean }
  | { readonly type: "rematch"; readonly seat: Seat; readonly gameId: string }
  | { readonly type: "decline_rematch"; readonly seat: Seat }
  | { readonly type: "start_clock" }
  | { readonly type: "time_out" }
  | { readonly type: "abandon" }
  | { readonly type: "call_off" };

/** Judges a command. It gives the one event that follows, or the reason that none does. */
export function decide(game: Game, command: Command, moment: Moment): GameEvent | Refusal {
  if (command.type === "rematch") return askForRematch(game, command.seat, command.gameId);
  if (command.type === "decline_rematch") return declineRematch(game, command.seat);
  if (game.phase === "over") return refuse("game_over", {});
  switch (command.type) {
    case "join":
      return join(game, moment);
    case "place":
      return place(game, command.seat, command.placements, moment);
    case "withdraw":
      return withdraw(game, command.seat);
    case "fire":
      return fire(game, command.seat, command.move, moment.now);
    case "resign":
      return resign(game, command.seat);
    case "claim":
      return claim(game, command.seat, command.opponentHasLeft);
    case "start_clock":
      return startClock(game, moment);
    case "time_out":
      return timeOut(game, moment.now);
    case "abandon":
      return abandon(game);
    case "call_off":
      return callOff();
  }
}
