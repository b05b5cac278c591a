import { isSheltered } from "@/lib/protocol/players";
import { areKeptApart, existFor } from "@/lib/server/platform/contact";
import type { Queries } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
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

export async function requireStillTogether(
  queries: Queries,
  { occupants }: GameMeta,
): Promise<void> {
  if (!occupants.some(isSheltered)) return;
  const ids = occupants.flatMap((user) => (user && user.kind !== "deleted" ? user.id : []));
  const rows = await queries.$queryRaw<unknown[]>`
    SELECT 1 FROM unnest(${ids}::text[]) AS one_id, unnest(${ids}::text[]) AS other_id
    WHERE ${areKeptApart(sql`one_id`, sql`other_id`)}`;
  if (rows.length > 0) throw refused("no_rematch", { why: "other_group" });
}
