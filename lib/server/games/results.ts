import {
  boardAt,
  formatCell,
  formatFleet,
  modeOf,
  type Outcome,
  otherSeat,
  SEATS,
} from "@/lib/rules";
import type { Queries } from "../db/database";
import { rateGame } from "../ratings/ratings";
import type { StoredGame } from "./stored-game";

/** Writes each player's result beside their seat, so that histories need not read the log. */
export async function recordResults(
  queries: Queries,
  stored: StoredGame,
  { winner, reason }: Outcome,
  endedAt: Date,
): Promise<void> {
  const { id: gameId, game, occupants } = stored;
  if (winner === null) {
    const data = { result: "aborted", reason, endedAt } as const;
    await queries.seat.updateMany({ where: { gameId }, data });
    return;
  }
  for (const seat of SEATS) {
    const { tracking } = game.players[seat];
    await queries.seat.updateMany({
      where: { gameId, seat },
      data: {
        result: seat === winner ? "won" : "lost",
        reason,
        endedAt,
        fleet: formatFleet(boardAt(game, seat).ships),
        shots: tracking.map((shot) => formatCell(shot.point)).join(" "),
        mode: modeOf(game.rules),
        opponentId: occupants[otherSeat(seat)]?.id,
        shotCount: tracking.length,
        hitCount: tracking.filter((shot) => shot.result !== "miss").length,
      },
    });
  }
  if (stored.rated) await rateGame(queries, stored, winner, endedAt);
}
