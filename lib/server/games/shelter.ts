import { isSheltered } from "@/lib/protocol/players";
import { existFor } from "@/lib/server/platform/contact";
import type { Queries } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import type { GameMeta } from "./stored-game";

/** Whether a game may be hidden from this viewer, which only a query can settle. */
export function involvesShelter({ occupants, invited }: GameMeta, viewer: User | null): boolean {
  return [viewer, invited, ...occupants].some(isSheltered);
}

export function gameExistsFor(
  queries: Queries,
  game: GameMeta,
  viewer: User | null,
): Promise<boolean> {
  return existFor(queries, viewer, [...game.occupants, game.invited]);
}

/** A sheltered player's game is as one that does not exist, to all but their group and the admins. */
export async function requireGameExistsFor(
  queries: Queries,
  game: GameMeta,
  viewer: User | null,
): Promise<void> {
  if (!(await gameExistsFor(queries, game, viewer))) throw refused("unknown_game", {});
}
