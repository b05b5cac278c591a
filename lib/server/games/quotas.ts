import type { Command, Seat } from "@/lib/rules";
import { isTable } from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import { isComputerId } from "@/lib/server/platform/users";
import type { StoredGame } from "./stored-game";

const MOST_UNFINISHED_GAMES = 500;
const MOST_CHANGES_OF_MIND = 50;
const MOST_SEAT_CHANGES = 200;

/** The count is exact only while the user is locked. */
export async function checkGameQuota(queries: Queries, userId: string, gameId = ""): Promise<void> {
  const others = { userId, endedAt: null, gameId: { not: gameId } };
  if (isComputerId(userId) || (await queries.seat.count({ where: others })) < MOST_UNFINISHED_GAMES)
    return;
  throw refused("limit_reached", { why: "unfinished_games", most: MOST_UNFINISHED_GAMES });
}

/** A log is sent whole to whoever opens its game, so the commands that can repeat are counted. */
export function checkLogQuota({ game, entries }: StoredGame, command: Command): void {
  const isSpent = (type: "placed" | "rematch_offered", seat: Seat): boolean =>
    entries.filter(({ event }) => event.type === type && event.seat === seat).length >=
    MOST_CHANGES_OF_MIND;
  if (command.type === "join" || command.type === "change_seat") {
    if (!game.full && entries.length > MOST_SEAT_CHANGES)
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
