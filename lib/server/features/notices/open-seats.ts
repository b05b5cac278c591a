import { DAY_MS } from "@/lib/protocol/days";
import type { PlayerNotice } from "@/lib/protocol/notice";
import { PEOPLE_KINDS } from "@/lib/protocol/players";
import type { Origin } from "@/lib/protocol/view";
import type { Phase, Seat } from "@/lib/rules";
import { isBarred } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import { inGroupsOf } from "@/lib/server/platform/db/in-steps";
import type { User } from "@/lib/server/platform/users";

const ENDS_TOLD_MS = 14 * DAY_MS;
const MOST_ENDS_TOLD = 20;

/** A seat that may want its player's attention, or the empty seat of a challenge to them. */
export interface OpenSeat {
  readonly userId: string;
  readonly seat: Seat;
  readonly gameId: string;
  readonly version: number;
  readonly phase: Phase;
  readonly origin: Origin;
  readonly awaiting: number;
  readonly wakeAt: number | null;
  readonly inviteCode: string;
  /** Only for a challenge. */
  readonly rules: unknown;
  readonly turnSeconds: number | null;
  readonly rated: boolean;
  readonly tournamentId: string | null;
  /** At a table: whoever offers a rematch, or else the first person. */
  readonly other: User;
  readonly atTable: boolean;
  readonly isAskedForRematch: boolean;
  readonly seenPhase: Phase | null;
  readonly result: PlayerNotice["result"] | null;
}

/** Each may have hundreds of seats, and games wait while they are read. */
const USERS_AT_A_TIME = 10;

/** For each of these users, oldest first. */
export async function readOpenSeats(
  prisma: Prisma,
  userIds: readonly string[],
  now: number,
): Promise<Map<string, OpenSeat[]>> {
  const byUser = new Map(userIds.map((userId): [string, OpenSeat[]] => [userId, []]));
  for (const some of inGroupsOf(USERS_AT_A_TIME, userIds)) {
    for (const seat of await seatsOf(prisma, some, now)) byUser.get(seat.userId)?.push(seat);
  }
  return byUser;
}

/** One statement, and so one moment: a challenge that is being accepted is either still a challenge or already a game. */
function seatsOf(prisma: Prisma, userIds: readonly string[], now: number): Promise<OpenSeat[]> {
  return prisma.$queryRaw<OpenSeat[]>`
    WITH own AS (
      SELECT "invitedId" AS "userId", 1 AS seat, id AS "gameId" FROM "Game"
      WHERE "invitedId" = ANY (${userIds}::text[]) AND phase = 'waiting'
      UNION ALL
      SELECT asked_id, -1, id FROM "Game", unnest("askedIds") AS asked_id
      WHERE "askedIds" && ${userIds}::text[] AND phase = 'waiting' AND asked_id = ANY (${userIds}::text[])
        AND NOT EXISTS (SELECT FROM "Seat" WHERE "gameId" = id AND "userId" = asked_id)
      UNION ALL
      SELECT "userId", seat, "gameId" FROM "Seat" WHERE "userId" = ANY (${userIds}::text[]) AND "endedAt" IS NULL
      UNION ALL
      SELECT "userId", seat, "gameId" FROM "Seat" WHERE "userId" = ANY (${userIds}::text[]) AND rematch = 'asked'
      UNION ALL
      SELECT "userId", seat, "gameId" FROM "User", LATERAL (
        SELECT * FROM "Seat" WHERE "userId" = "User".id
        AND "endedAt" > to_timestamp(${(now - ENDS_TOLD_MS) / 1000}::float8) AT TIME ZONE 'UTC'
        ORDER BY "endedAt" DESC LIMIT ${MOST_ENDS_TOLD}::int
      ) AS ended
      WHERE id = ANY (${userIds}::text[]) AND kind::text = ANY (${PEOPLE_KINDS}::text[])
      AND ended.result IS NOT NULL AND ended.rematch IS NULL AND NOT EXISTS (
          SELECT FROM "SeenNotice" WHERE "gameId" = ended."gameId" AND seat = ended.seat AND "seenPhase" = 'over')
    )
    SELECT own.*, version, phase, origin::text, awaiting, "wakeAt", "inviteCode", "turnSeconds", rated,
      "tournamentId",
      CASE WHEN phase = 'waiting' THEN rules END AS rules,
      jsonb_build_object('id', "User".id, 'name', name, 'handle', handle, 'kind', kind, 'flag', flag) AS other,
      own.seat < 0 OR other.others > 1 AS "atTable",
      coalesce(taken.rematch = 'asked', false) AS "isAskedForRematch", "seenPhase", taken.result::text
    FROM own
    JOIN "Game" AS game ON game.id = own."gameId"
    CROSS JOIN LATERAL (
      SELECT "userId", count(*) OVER () AS others FROM "Seat" WHERE "gameId" = game.id AND seat <> own.seat
      ORDER BY rematch IS DISTINCT FROM 'offering', "userId" LIKE 'computer-%', seat LIMIT 1
    ) AS other
    JOIN "User" ON "User".id = other."userId"
    LEFT JOIN "Seat" AS taken ON taken."gameId" = game.id AND taken.seat = own.seat
    LEFT JOIN "SeenNotice" AS seen ON seen."gameId" = game.id AND seen.seat = own.seat
    WHERE (phase <> 'waiting' OR taken.seat IS NULL) AND CASE WHEN phase = 'waiting' OR taken.rematch = 'asked'
      THEN NOT ${isBarred(sql`other."userId"`, sql`own."userId"`)} ELSE true END
    ORDER BY game."createdAt", game.id`;
}
