import type { RematchEvent, Setup } from "./events";
import type { Game } from "./game";
import { type Refusal, refuse } from "./refusal";
import { otherSeat, type Seat } from "./seat";

/** Offers a rematch, or accepts the other side's offer, in which case it is played as `gameId`. */
export function askForRematch(game: Game, seat: Seat, gameId: string): RematchEvent | Refusal {
  const refusal = whyNoRematch(game);
  if (refusal) return refusal;
  const { offeredBy } = game.rematch;
  if (offeredBy === seat) return refuse("no_rematch", "You have already offered a rematch.");
  if (offeredBy === null) return { type: "rematch_offered", seat };
  return { type: "rematch_started", rematchId: gameId };
}

/** Declines the other side's offer, or takes back one's own. */
export function declineRematch(game: Game, seat: Seat): RematchEvent | Refusal {
  const refusal = whyNoRematch(game);
  if (refusal) return refusal;
  if (game.rematch.offeredBy === null) return refuse("no_rematch", "No rematch is on offer.");
  return { type: "rematch_declined", seat };
}

/** The players keep their seats, and the other one fires first. */
export function rematchSetup({ rules, first, turnSeconds }: Setup): Setup {
  return { rules, first: otherSeat(first), turnSeconds };
}

function whyNoRematch(game: Game): Refusal | null {
  if (game.phase !== "over") return refuse("game_not_over", "Finish this game first.");
  if (!game.full) return refuse("no_rematch", "Nobody joined this game.");
  if (game.rematch.gameId) return refuse("no_rematch", "The rematch has already begun.");
  return null;
}
