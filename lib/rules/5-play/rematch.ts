import type { Seat, Seating } from "../2-setup/seat";
import { seatAfter } from "../2-setup/seat";
import { type Refusal, refuse } from "../refusal";
import type { RematchEvent, Setup } from "./events";
import type { Game } from "./game";

/** Offers a rematch, or accepts the other side's offer, in which case it is played as `gameId`. */
export function askForRematch(game: Game, seat: Seat, gameId: string): RematchEvent | Refusal {
  const refusal = whyNoRematch(game);
  if (refusal) return refusal;
  const { offeredBy } = game.rematch;
  if (offeredBy === seat) return refuse("no_rematch", { why: "already_offered" });
  if (offeredBy === null) return { type: "rematch_offered", seat };
  return { type: "rematch_started", rematchId: gameId };
}

/** Declines the other side's offer, or takes back one's own. */
export function declineRematch(game: Game, seat: Seat): RematchEvent | Refusal {
  const refusal = whyNoRematch(game);
  if (refusal) return refusal;
  if (game.rematch.offeredBy === null) return refuse("no_rematch", { why: "not_offered" });
  return { type: "rematch_declined", seat };
}

/** The players keep their seats, and the next one fires first. */
export function rematchSetup({ rules, first, turnSeconds, players }: Game): Setup {
  return { rules, first: seatAfter({ players }, first), turnSeconds };
}

/** Each seat's wins in a run of rematches, with this game's added. */
export function seriesAfter(
  series: readonly number[] | null,
  { outcome, players }: Seating & Pick<Game, "outcome">,
): readonly number[] {
  return players.map((_, seat) => (series?.[seat] ?? 0) + Number(outcome?.winner === seat));
}

function whyNoRematch(game: Game): Refusal | null {
  if (game.phase !== "over") return refuse("game_not_over", { why: "for_rematch" });
  if (!game.full) return refuse("no_rematch", { why: "nobody_joined" });
  if (game.rematch.gameId) return refuse("no_rematch", { why: "already_begun" });
  return null;
}
