import { LIMITS } from "../2-setup/rules";
import type { Seat } from "../2-setup/seat";
import { isTable, seatsIn } from "../2-setup/seat";
import type { Setup } from "../2-setup/setup";
import { seatingTerms } from "../2-setup/setup";
import { type Refusal, refuse } from "../refusal";
import type { RematchEvent } from "./events";
import type { Game } from "./game";
import { closedUp } from "./seating";

/** Offers a rematch, or accepts the other side's offer, in which case it is played as `gameId`. */
export function askForRematch(game: Game, seat: Seat, gameId: string): RematchEvent | Refusal {
  const refusal = whyNoRematch(game);
  if (refusal) return refusal;
  const { offeredBy, wanted = [], declined = [] } = game.rematch;
  if (isTable(game) && !wanted.includes(seat))
    return {
      type: "rematch_offered",
      seat,
      wanted: [...wanted, seat],
      declined: declined.filter((each) => each !== seat),
    };
  if (offeredBy === seat || isTable(game)) return refuse("no_rematch", { why: "already_offered" });
  if (offeredBy === null) return { type: "rematch_offered", seat };
  return { type: "rematch_started", rematchId: gameId };
}

/** Declines the other side's offer, or takes back one's own. */
export function declineRematch(game: Game, seat: Seat): RematchEvent | Refusal {
  const refusal = whyNoRematch(game);
  if (refusal) return refusal;
  if (game.rematch.offeredBy === null) return refuse("no_rematch", { why: "not_offered" });
  if (!isTable(game)) return { type: "rematch_declined", seat };
  const { wanted: earlier = [], declined = [] } = game.rematch;
  if (declined.includes(seat)) return refuse("no_rematch", { why: "not_offered" });
  const wanted = earlier.filter((each) => each !== seat);
  return {
    type: "rematch_declined",
    seat,
    wanted,
    declined: wanted.length > 0 ? [...declined, seat] : [],
  };
}

/** At a table, begins the rematch of those who want one. */
export function startRematch(
  game: Game,
  seats: readonly Seat[],
  gameId: string,
): RematchEvent | Refusal {
  const refusal = whyNoRematch(game);
  if (refusal) return refusal;
  if (seats.length < LIMITS.seats.min) return refuse("cannot_start", { why: "alone" });
  return { type: "rematch_started", rematchId: gameId, wanted: seats };
}

/** The players keep their order, and the next one fires first. `from` is each one's earlier seat. */
export function rematchSetup(game: Game): { setup: Setup; from: readonly Seat[] } {
  const { rules, turnSeconds, rematch } = game;
  const { from, teams, handicap } = closedUp(
    game,
    rematch.gameId && rematch.wanted ? rematch.wanted : seatsIn(game),
  );
  const first = Math.max(
    from.findIndex((seat) => seat > game.first),
    0,
  );
  return {
    from,
    setup: { rules, first, turnSeconds, ...seatingTerms(from.length, teams, handicap) },
  };
}

function whyNoRematch(game: Game): Refusal | null {
  if (game.phase !== "over") return refuse("game_not_over", { why: "for_rematch" });
  if (!game.full) return refuse("no_rematch", { why: "nobody_joined" });
  if (game.rematch.gameId) return refuse("no_rematch", { why: "already_begun" });
  return null;
}
