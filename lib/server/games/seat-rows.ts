import {
  atSeat,
  boardAt,
  formatFleet,
  type GameEvent,
  modeOf,
  type Outcome,
  outcomeIn,
  rivalOf,
  type Seat,
  seatsIn,
} from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import type { SeatResult } from "@/lib/server/platform/db/generated/client";
import type { StoredGame } from "./stored-game";

interface Result {
  readonly result: SeatResult;
  readonly reason: string;
  readonly endedAt: Date;
  readonly fleet: string;
  readonly shots: string;
  readonly mode: string;
  readonly opponentId: string;
  readonly shotCount: number;
  readonly hitCount: number;
}

/** Results are kept beside the seats, so that histories need not read the log. */
export interface SeatRow extends Partial<Result> {
  readonly seat: Seat;
  readonly userId: string;
}

/** The rows that an event changes. `stored` is the game just after it. */
export function seatRowsAfter(event: GameEvent, stored: StoredGame, time: number): SeatRow[] {
  const outcome = outcomeIn(event);
  if (!outcome && event.type !== "joined") return [];
  return seatsIn(stored.game).flatMap((seat) => {
    const userId = stored.occupants[seat]?.id;
    const result = outcome && resultOf(stored, seat, outcome, new Date(time));
    return userId ? { seat, userId, ...result } : [];
  });
}

function resultOf(
  { game, occupants }: StoredGame,
  seat: Seat,
  { winner, reason }: Outcome,
  endedAt: Date,
): Partial<Result> {
  if (winner === null) return { result: "aborted", reason, endedAt };
  const shots = atSeat(game.players, seat).moves.flatMap((move) => move.shots);
  return {
    result: seat === winner ? "won" : "lost",
    reason,
    endedAt,
    fleet: formatFleet(boardAt(game, seat).ships),
    shots: shots.map((shot) => shot.cell).join(" "),
    mode: modeOf(game.rules),
    opponentId: occupants[rivalOf(game, seat)]?.id,
    shotCount: shots.length,
    hitCount: shots.filter((shot) => shot.result !== "miss").length,
  };
}

/** Marks each seat's part in the rematch that is on offer, or clears the marks. */
export async function writeRematchRoles(queries: Queries, { id, game }: StoredGame): Promise<void> {
  const { offeredBy, gameId } = game.rematch;
  for (const seat of seatsIn(game)) {
    const role = seat === offeredBy ? "offering" : "asked";
    const rematch = offeredBy === null || gameId ? null : role;
    await queries.seat.updateMany({ where: { gameId: id, seat }, data: { rematch } });
  }
}
