import { identityOf } from "@/lib/protocol/players";
import type { ConnectedUsers } from "@/lib/server/platform/connected-users";
import { isFindable, isNotBanned } from "@/lib/server/platform/contact";
import type { Sql } from "@/lib/server/platform/db/database";
import { type Prisma, sql } from "@/lib/server/platform/db/database";
import { asSearchText, isLike } from "@/lib/server/platform/db/listing";
import { handleKeyOf, type User } from "@/lib/server/platform/users";
import type { FoundPlayer } from "./schemas";

export const PLAYERS_SHOWN = 20;

/**
 * Exact names come first, then those that begin so, then accounts and the newest. A guest who has
 * chosen no name is found only by their whole number, so that nobody can list the site's visitors.
 */
export async function findPlayers(
  prisma: Prisma,
  online: ConnectedUsers,
  viewerId: string | null,
  typed: string,
): Promise<FoundPlayer[]> {
  const text = asSearchText(typed);
  if (text === "") return [];
  const handleKey = handleKeyOf(text);
  const isNamed = (pattern: string): Sql => isLike(sql`name`, pattern);
  const users = await prisma.$queryRaw<User[]>`
    SELECT id, kind::text, name, handle, flag FROM "User" AS found
    WHERE ${isFindable(sql`found`, viewerId)} AND ${isNotBanned(sql`found`)} AND (
      "handleKey" LIKE ${handleKey} OR (${isNamed(`%${text}%`)} AND (name !~ '^Guest [0-9]+$' OR ${isNamed(text)}))
    )
    ORDER BY "handleKey" LIKE ${handleKey} DESC, ${isNamed(text)} DESC, ${isNamed(`${text}%`)} DESC,
      kind = 'account' DESC, "createdAt" DESC, id
    LIMIT ${PLAYERS_SHOWN}::int`;
  const onlineIds = await online.among(users);
  return users.map((user) => ({
    ...identityOf(user),
    online: user.kind === "computer" || onlineIds.has(user.id),
  }));
}

/**
 * The ids of a player's past opponents whom the viewer means by a name: those who have just that
 * name or handle, or if nobody has, those with it in their name.
 */
export async function findOpponents(
  prisma: Prisma,
  userId: string,
  viewerId: string | null,
  text: string,
): Promise<string[]> {
  const rows = await prisma.$queryRaw<{ id: string; isExact: boolean }[]>`
    SELECT id, ("handleKey" LIKE ${handleKeyOf(text)} OR ${isLike(sql`name`, text)}) AS "isExact"
    FROM "User" AS found
    WHERE id IN (SELECT "opponentId" FROM "Seat" WHERE "userId" = ${userId}) AND kind <> 'deleted'
      AND (${userId === viewerId}::boolean OR ${isFindable(sql`found`, viewerId)})
      AND ("handleKey" LIKE ${handleKeyOf(text)} OR ${isLike(sql`name`, `%${text}%`)})`;
  const exact = rows.filter((row) => row.isExact);
  return (exact.length > 0 ? exact : rows).map((row) => row.id);
}
