import type { Queries } from "@/lib/server/platform/db/database";
import { sql, URGENT } from "@/lib/server/platform/db/database";
import type { User } from "@/lib/server/platform/users";
import type { GameMeta, LogEntry } from "./stored-game";

// The statements that make and read whole games. Each serves many at once.

export interface GameRow extends Omit<GameMeta, "occupants" | "series"> {
  readonly revision: number;
  readonly movedAt: number;
  readonly mode: string;
  readonly phase: string;
  readonly tournamentId: string | null;
  readonly series: number[];
  /** By seat. */
  readonly seated: Readonly<Record<number, User>> | null;
  readonly entries: readonly LogEntry[] | null;
}

export interface Reading {
  readonly id: string;
  /** The version up to which the reader has its log. */
  readonly known: number;
}

const USER = sql`json_build_object('id', player.id, 'kind', kind, 'name', name, 'handle', handle, 'flag', flag)`;

export async function readGames(
  queries: Queries,
  readings: readonly Reading[],
): Promise<(GameRow | undefined)[]> {
  const rows = await queries.$queryRaw<GameRow[]>`${URGENT}
    SELECT id, origin::text, "inviteCode", "askedIds", listed, rated, paced, series, revision, "movedAt", mode, phase, "tournamentId",
      (SELECT ${USER} FROM "User" AS player WHERE player.id = "invitedId") AS invited,
      (SELECT json_object_agg(seat, ${USER}) FROM "Seat" JOIN "User" AS player ON player.id = "userId" WHERE "gameId" = game.id) AS seated,
      (SELECT json_agg(json_build_object('event', data, 'commandKey', "commandKey", 'at', at) ORDER BY event.version)
        FROM "Event" AS event WHERE "gameId" = game.id AND event.version > known) AS entries
    FROM jsonb_to_recordset(${JSON.stringify(readings)}::text::jsonb) AS reading (id text, known int)
    JOIN "Game" AS game USING (id) WHERE game.id = ANY (${readings.map(({ id }) => id)}::text[])`;
  return readings.map(({ id }) => rows.find((row) => row.id === id));
}

/** Each is the columns of a `Game`, with its `seats` and its `events`. */
export async function insertGames(queries: Queries, games: readonly object[]): Promise<void> {
  await queries.$executeRaw`
    WITH incoming AS (
      SELECT value AS game FROM jsonb_array_elements(${JSON.stringify(games)}::text::jsonb)
    ), games AS (
      INSERT INTO "Game" SELECT made.* FROM incoming, jsonb_populate_record(NULL::"Game", game) AS made
    ), seats AS (
      INSERT INTO "Seat" ("gameId", seat, "userId")
      SELECT game ->> 'id', seat, "userId" FROM incoming, jsonb_to_recordset(game -> 'seats') AS taken (seat int, "userId" text)
    )
    INSERT INTO "Event" ("gameId", version, data)
    SELECT game ->> 'id', version, data FROM incoming, jsonb_array_elements(game -> 'events') WITH ORDINALITY AS event (data, version)`;
}
