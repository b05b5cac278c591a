import { boardAt, formatCell, formatFleet, type Outcome, SEATS } from "@/lib/rules";
import type { Queries } from "../db/database";
import type { StoredGame } from "./stored-game";

/** Writes each player's result beside their seat, so that histories need not read the log. */
export async function recordResults(
  queries: Queries,
  { id: gameId, game }: StoredGame,
  { winner, reason }: Outcome,
  endedAt: Date,
): Promise<void> {
  if (winner === null) {
    const data = { result: "aborted", reason, endedAt } as const;
    await queries.seat.updateMany({ where: { gameId }, data });
    return;
  }
  for (const seat of SEATS) {
    await queries.seat.updateMany({
      where: { gameId, seat },
      data: {
        result: seat === winner ? "won" : "lost",
        reason,
        endedAt,
        fleet: formatFleet(boardAt(game, seat).ships),
        shots: game.players[seat].tracking.map((shot) => formatCell(shot.point)).join(" "),
      },
    });
  }
}
