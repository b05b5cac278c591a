import { identityOf } from "@/lib/protocol/players";
import type { Origin } from "@/lib/protocol/view";
import type { Phase, Seat } from "@/lib/rules";
import { seatBit } from "@/lib/server/games/game-repository";
import { readStoredRules } from "@/lib/server/games/stored-json";
import type { Prisma } from "@/lib/server/platform/db/database";
import type { User } from "@/lib/server/platform/users";
import type { Challenge, GameStart, RematchNotice } from "./protocol";

export type Pending = Challenge | GameStart | RematchNotice;

interface Row {
  readonly userId: string;
  readonly seat: Seat;
  readonly gameId: string;
  readonly phase: Phase;
  readonly origin: Origin;
  readonly awaiting: number;
  readonly inviteCode: string;
  readonly rules: unknown;
  readonly turnSeconds: number | null;
  readonly rated: boolean;
  readonly other: User;
}

/**
 * What waits for each of these users, oldest first. It is one statement, and so one moment: a
 * challenge that is just being accepted is either still a challenge or already a game.
 */
export async function readPending(
  prisma: Prisma,
  userIds: readonly string[],
): Promise<Map<string, Pending[]>> {
  const rows = await prisma.$queryRaw<Row[]>`
    WITH own AS (
      SELECT "invitedId" AS "userId", 1 AS seat, id AS "gameId" FROM "Game"
      WHERE "invitedId" = ANY (${userIds}::text[]) AND phase = 'waiting'
      UNION ALL
      SELECT "userId", seat, "gameId" FROM "Seat" WHERE "userId" = ANY (${userIds}::text[]) AND "endedAt" IS NULL
      UNION ALL
      SELECT "userId", seat, "gameId" FROM "Seat" WHERE "userId" = ANY (${userIds}::text[]) AND rematch = 'asked'
    )
    SELECT own.*, phase, origin::text, awaiting, "inviteCode", "turnSeconds", rated,
      CASE WHEN phase = 'waiting' THEN rules END AS rules,
      jsonb_build_object('id', "User".id, 'name', name, 'handle', handle, 'kind', kind) AS other
    FROM own
    JOIN "Game" AS game ON game.id = own."gameId"
    JOIN "Seat" AS other ON other."gameId" = game.id AND other.seat <> own.seat
    JOIN "User" ON "User".id = other."userId"
    ORDER BY game."createdAt", game.id`;
  const byUser = new Map(userIds.map((userId): [string, Pending[]] => [userId, []]));
  for (const row of rows) byUser.get(row.userId)?.push(...pendingIn(row));
  return byUser;
}

function pendingIn({ gameId, seat, phase, other, ...game }: Row): Pending[] {
  const opponent = identityOf(other);
  if (phase === "waiting") {
    const { inviteCode, turnSeconds, rated } = game;
    const rules = readStoredRules(game.rules);
    return [
      { type: "challenge", gameId, inviteCode, challenger: opponent, rules, turnSeconds, rated },
    ];
  }
  if (phase === "over") return [{ type: "rematch_offer", gameId, opponent }];
  const start: GameStart = { type: "game_start", gameId, seat };
  const awaitsFleet = phase === "placing" && (game.awaiting & seatBit(seat)) !== 0;
  const isNews = game.origin === "rematch" && awaitsFleet && opponent.kind !== "computer";
  return isNews ? [start, { type: "rematch_start", gameId, opponent }] : [start];
}
