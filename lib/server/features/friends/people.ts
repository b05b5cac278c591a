import { identityOf } from "@/lib/protocol/players";
import type { Needs } from "@/lib/server/games";
import { areKeptApart, groupMatesOf, isBlockedOrBanned } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import type { User } from "@/lib/server/platform/users";
import type { Acquaintance, People } from "./schemas";

const MOST_SHOWN = {
  friends: 500,
  requests: 100,
  asked: 100,
  groupMates: 400,
  recent: 20,
} as const;

type List = keyof People;

interface Row extends User {
  readonly list: List;
  /** Whether the viewer may see them online. */
  readonly isKnown: boolean;
}

/** All whom a player may want to play again, with the score between them. */
export async function readPeople(
  { prisma, online }: Needs<"prisma" | "online">,
  userId: string,
): Promise<People> {
  const friendIds = sql`SELECT "friendId" FROM "Friend" WHERE "userId" = ${userId} AND accepted`;
  const rows = await prisma.$queryRaw<Row[]>`
    WITH ties AS (
      SELECT "friendId" AS tied_id, CASE WHEN accepted THEN 'friends' ELSE 'asked' END AS list, since
      FROM "Friend" WHERE "userId" = ${userId}
      UNION ALL (SELECT "userId", 'requests', since FROM "Friend" WHERE "friendId" = ${userId} AND NOT accepted
        ORDER BY since DESC LIMIT ${MOST_SHOWN.requests}::int)
      UNION ALL SELECT DISTINCT "userId", 'groupMates', NULL::timestamp FROM (${groupMatesOf(userId)}) AS mates
        WHERE "userId" NOT IN (${friendIds})
      UNION ALL (SELECT "otherId", 'recent', "metAt" FROM "Acquaintance" WHERE "userId" = ${userId}
        AND "otherId" NOT IN (${groupMatesOf(userId)} UNION ALL ${friendIds})
        ORDER BY "metAt" DESC LIMIT ${2 * MOST_SHOWN.recent}::int))
    SELECT id, kind::text, name, handle, flag, list, (list NOT IN ('requests', 'asked') OR reach = 'anyone') IS TRUE AS "isKnown"
    FROM ties JOIN "User" ON id = tied_id
    WHERE id <> ${userId} AND kind <> 'deleted' AND NOT ${isBlockedOrBanned(sql`tied_id`, sql`${userId}::text`)}
      AND (list = 'groupMates' OR NOT ${areKeptApart(sql`tied_id`, userId)})
      -- A request to someone who has blocked its sender looks like any other.
      AND (list = 'asked' OR NOT ${isBlockedOrBanned(sql`${userId}::text`, sql`tied_id`)})
    ORDER BY since DESC NULLS LAST, name, id`;

  const take = (list: List): Row[] =>
    rows.filter((row) => row.list === list).slice(0, MOST_SHOWN[list]);
  const lists = (["friends", "requests", "asked", "groupMates", "recent"] as const).map(take);
  const scores = await scoresAgainst(
    prisma,
    userId,
    lists.flat().map((row) => row.id),
  );
  const onlineIds = await online.among(lists.flat());
  const [friends = [], requests = [], asked = [], groupMates = [], recent = []] = lists.map(
    (list) =>
      list.map(
        (row): Acquaintance => ({
          ...identityOf(row),
          online: row.isKnown && onlineIds.has(row.id),
          won: 0,
          lost: 0,
          ...scores.get(row.id),
        }),
      ),
  );
  return { friends, requests, asked, groupMates, recent };
}

async function scoresAgainst(
  prisma: Prisma,
  userId: string,
  ids: string[],
): Promise<Map<string, { won: number; lost: number }>> {
  if (ids.length === 0) return new Map();
  const rows = await prisma.$queryRaw<{ id: string; won: number; lost: number }[]>`
    SELECT "opponentId" AS id, count(*) FILTER (WHERE result = 'won')::int AS won, count(*) FILTER (WHERE result = 'lost')::int AS lost
    FROM "Seat" WHERE "userId" = ${userId} AND "opponentId" = ANY (${ids}::text[]) GROUP BY 1`;
  return new Map(rows.map(({ id, ...score }) => [id, score]));
}
