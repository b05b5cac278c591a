import type { GameEvent, Phase } from "@/lib/rules";
import { type Queries, sql, URGENT } from "@/lib/server/platform/db/database";
import type { SeatRow } from "./seat-rows";

/** What a game's row says of its log. */
export interface ProgressColumns {
  readonly version: number;
  readonly phase: Phase;
  readonly awaiting: number;
  readonly wakeAt: number | null;
  readonly movedAt: number;
}

/** One event, with what its game's row must say once it is stored. */
export interface Append extends ProgressColumns {
  readonly gameId: string;
  /** The revision that the event was decided under. */
  readonly revision: number;
  readonly commandKey: string | null;
  readonly data: GameEvent;
  readonly at: number | undefined;
  /** The seats that it fills, or writes results beside. */
  readonly seats: readonly SeatRow[];
}

const WRITE_SEATS = sql`, seated AS (
  INSERT INTO "Seat" ("gameId", seat, "userId", result, reason, "endedAt", fleet, shots, mode,
    "opponentId", "shotCount", "hitCount", place)
  SELECT advanced."gameId", seat, "userId", result, reason, "endedAt", fleet, shots, mode,
    "opponentId", "shotCount", "hitCount", place
  FROM advanced, jsonb_populate_recordset(NULL::"Seat", advanced.seats)
  ON CONFLICT ("gameId", seat) DO UPDATE
  SET result = excluded.result, reason = excluded.reason, "endedAt" = excluded."endedAt",
      fleet = excluded.fleet, shots = excluded.shots, mode = excluded.mode,
      "opponentId" = excluded."opponentId", "shotCount" = excluded."shotCount",
      "hitCount" = excluded."hitCount", place = excluded.place)`;

/**
 * In one statement, advances each game that is still at the version before its event, and stores
 * that event. Gives the ids of those games. Rows are locked in id order to avoid deadlocks.
 */
async function appendAll(queries: Queries, appends: readonly Append[]): Promise<string[]> {
  const ids = appends.map((append) => append.gameId);
  // Planning is a good part of a small batch's time, and most batches are only shots.
  const writeSeats = appends.some(({ seats }) => seats.length > 0) ? WRITE_SEATS : sql``;
  const rows = await queries.$queryRaw<{ gameId: string }[]>`${URGENT}
    WITH incoming AS (
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(appends)}::text::jsonb) AS incoming (
        "gameId" text, version int, revision int, "commandKey" text, data jsonb,
        phase text, awaiting int, "wakeAt" float8, "movedAt" float8, seats jsonb, at float8)
    ), advanced AS (
      UPDATE "Game" AS game
      SET version = incoming.version, phase = incoming.phase, awaiting = incoming.awaiting,
          "wakeAt" = incoming."wakeAt", "movedAt" = incoming."movedAt"
      FROM incoming
      WHERE game.id = incoming."gameId" AND game.version = incoming.version - 1
        AND game.revision = incoming.revision
        AND game.id = ANY (ARRAY (
          SELECT id FROM "Game" WHERE id = ANY (${ids}::text[]) ORDER BY id FOR NO KEY UPDATE))
      RETURNING incoming."gameId", incoming.version, incoming."commandKey", incoming.data, incoming.at,
        incoming.seats
    ) ${writeSeats}
    INSERT INTO "Event" ("gameId", version, "commandKey", data, at)
    SELECT "gameId", version, "commandKey", data, at FROM advanced
    RETURNING "gameId"`;
  return rows.map((row) => row.gameId);
}

/** For a `Batcher`: of each append, true if its event is stored, and false if the game had moved on. */
export async function appendEach(queries: Queries, appends: readonly Append[]): Promise<boolean[]> {
  const stored = new Set(await appendAll(queries, appends));
  return appends.map(({ gameId }) => stored.has(gameId));
}
