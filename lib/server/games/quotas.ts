import type { Command, Seat } from "@/lib/rules";
import { isTable } from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import { isComputerId } from "@/lib/server/platform/users";
import type { StoredGame } from "./stored-game";
import { entriesAfter } from "./stored-game";

const MOST_UNFINISHED_GAMES = 500;
const MOST_CHANGES_OF_MIND = 50;
const MOST_SEAT_CHANGES = 200;

/** Refuses if any of these users has too many unfinished games, or would with `more`. It is exact only while they are locked. */
export async function checkGameQuota(
  queries: Queries,
  userIds: readonly string[],
  more = 0,
): Promise<void> {
  const over = await queries.$queryRaw<unknown[]>`
    SELECT 1 FROM "Seat" WHERE "userId" = ANY (${userIds.filter((id) => !isComputerId(id))}::text[]) AND "endedAt" IS NULL
    GROUP BY "userId" HAVING count(*) > ${MOST_UNFINISHED_GAMES - more}::int`;
  if (over.length > 0)
    throw refused("limit_reached", { why: "unfinished_games", most: MOST_UNFINISHED_GAMES });
}

/** A log is sent whole to whoever opens its game, so the commands that can repeat are counted. */
export function checkLogQuota(stored: StoredGame, command: Command): void {
  const { game } = stored;
  const isSpent = (type: "placed" | "rematch_offered", seat: Seat): boolean =>
    entriesAfter(stored, 0).filter(({ event }) => event.type === type && event.seat === seat)
      .length >= MOST_CHANGES_OF_MIND;
  if (command.type === "join" || command.type === "change_seat") {
    if (!game.full && game.version > MOST_SEAT_CHANGES)
      throw refused("limit_reached", { why: "seat_changes", most: MOST_SEAT_CHANGES });
  }
  if (command.type === "place" || command.type === "withdraw") {
    if (game.phase === "battle" || game.phase === "over" || !isSpent("placed", command.seat))
      return;
    if (game.players[command.seat]?.board)
      throw refused("limit_reached", { why: "placings", most: MOST_CHANGES_OF_MIND });
  }
  if (
    command.type === "rematch" &&
    (game.rematch.offeredBy === null || isTable(game)) &&
    isSpent("rematch_offered", command.seat)
  ) {
    throw refused("limit_reached", { why: "rematch_offers", most: MOST_CHANGES_OF_MIND });
  }
}
