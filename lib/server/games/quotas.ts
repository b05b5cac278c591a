import type { Command, Seat } from "@/lib/rules";
import { isComputerId } from "../auth/user";
import type { Queries } from "../db/database";
import { Refused } from "../refused";
import type { StoredGame } from "./stored-game";

export const MOST_UNFINISHED_GAMES = 500;
export const MOST_CHANGES_OF_MIND = 50;

/** The count is exact only while the user is held. */
export async function insistOnRoomForGame(
  queries: Queries,
  userId: string,
  gameId = "",
): Promise<void> {
  const others = { userId, endedAt: null, gameId: { not: gameId } };
  if (isComputerId(userId) || (await queries.seat.count({ where: others })) < MOST_UNFINISHED_GAMES)
    return;
  const message = `A player can have ${MOST_UNFINISHED_GAMES} unfinished games at most.`;
  throw new Refused("limit_reached", message);
}

/** A log is sent whole to whoever opens its game, so the commands that can repeat are counted. */
export function insistOnRoomInLog({ game, entries }: StoredGame, command: Command): void {
  const isSpent = (type: "placed" | "rematch_offered", seat: Seat): boolean =>
    entries.filter(({ event }) => event.type === type && event.seat === seat).length >=
    MOST_CHANGES_OF_MIND;
  if (command.type === "place" || command.type === "withdraw") {
    if (game.phase === "battle" || game.phase === "over" || !isSpent("placed", command.seat))
      return;
    const message = `A fleet can be placed ${MOST_CHANGES_OF_MIND} times in one game, so this one stays.`;
    if (game.players[command.seat].board) throw new Refused("limit_reached", message);
  }
  if (
    command.type === "rematch" &&
    game.rematch.offeredBy === null &&
    isSpent("rematch_offered", command.seat)
  ) {
    throw new Refused(
      "limit_reached",
      `A rematch can be offered ${MOST_CHANGES_OF_MIND} times at most.`,
    );
  }
}
