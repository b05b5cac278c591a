import type { Game } from "@/lib/rules";
import {
  atSeat,
  boardAt,
  formatFleet,
  type GameEvent,
  hasWon,
  modeOf,
  type Outcome,
  outcomeIn,
  rivalOf,
  type Seat,
  seatsIn,
} from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import type { SeatResult } from "@/lib/server/platform/db/generated/client";
import type { RematchRole } from "@/lib/server/platform/db/generated/enums";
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
  /** Only at a table, which has no one opponent. */
  readonly place: number;
}

/** Results are kept beside the seats, so that histories need not read the log. */
export interface SeatRow extends Partial<Result> {
  readonly seat: Seat;
  readonly userId: string;
}

/** The rows that an event changes. `stored` is the game just after it. */
export function seatRowsAfter(event: GameEvent, stored: StoredGame, time: number): SeatRow[] {
  const outcome = outcomeIn(event);
  // Someone who leaves a table is free to play elsewhere, though its result is still to come.
  if (event.type === "left")
    return event.seats.map((seat) => ({
      seat,
      userId: `${stored.occupants[seat]?.id}`,
      endedAt: new Date(time),
    }));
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
  outcome: Outcome,
  endedAt: Date,
): Partial<Result> {
  const { winner, reason, places } = outcome;
  if (winner === null) return { result: "aborted", reason, endedAt };
  const shots = atSeat(game.players, seat).moves.flatMap((move) => move.shots);
  return {
    result: hasWon(outcome, seat) ? "won" : "lost",
    reason,
    endedAt,
    fleet: formatFleet(boardAt(game, seat).ships),
    shots: shots.map((shot) => shot.cell).join(" "),
    mode: modeOf(game.rules),
    opponentId: places ? undefined : occupants[rivalOf(game, seat)]?.id,
    place: places?.[seat],
    shotCount: shots.length,
    hitCount: shots.filter((shot) => shot.result !== "miss").length,
  };
}

export async function rewriteSeats(queries: Queries, { id, occupants }: StoredGame): Promise<void> {
  await queries.seat.deleteMany({ where: { gameId: id } });
  await queries.seat.createMany({
    data: occupants.flatMap((user, seat) => (user ? { gameId: id, seat, userId: user.id } : [])),
  });
}

export function rematchRoleOf({ rematch }: Game, seat: Seat): RematchRole | null {
  const { offeredBy, gameId, wanted = [offeredBy], declined = [] } = rematch;
  if (offeredBy === null || gameId || declined.includes(seat)) return null;
  return wanted.includes(seat) ? "offering" : "asked";
}

/** Marks each seat's part in the rematch that is on offer, or clears the marks. */
export async function writeRematchRoles(queries: Queries, { id, game }: StoredGame): Promise<void> {
  for (const seat of seatsIn(game)) {
    const rematch = rematchRoleOf(game, seat);
    await queries.seat.updateMany({ where: { gameId: id, seat }, data: { rematch } });
  }
}
