import { identityOf } from "@/lib/protocol/players";
import type { ConnectedUsers } from "@/lib/server/platform/connected-users";
import { isNotBanned } from "@/lib/server/platform/contact";
import { type Prisma, sql } from "@/lib/server/platform/db/database";
import { asSearchText } from "@/lib/server/platform/db/listing";
import { handleKeyOf, type User } from "@/lib/server/platform/users";
import type { FoundPlayer } from "./protocol";

const PLAYERS_SHOWN = 20;

/**
 * Exact names come first, then those that begin so, then accounts and the newest. A guest who has
 * chosen no name is found only by their whole number, so that nobody can list the site's visitors.
 */
export async function findPlayers(
  prisma: Prisma,
  online: ConnectedUsers,
  typed: string,
): Promise<FoundPlayer[]> {
  const text = asSearchText(typed);
  if (text === "") return [];
  const handleKey = handleKeyOf(text);
  const users = await prisma.$queryRaw<User[]>`
    SELECT id, kind::text, name, handle FROM "User" AS found
    WHERE kind <> 'deleted' AND ${isNotBanned(sql`found`)} AND (
      "handleKey" LIKE ${handleKey} OR (name ILIKE ${`%${text}%`} AND (name !~ '^Guest [0-9]+$' OR name ILIKE ${text}))
    )
    ORDER BY "handleKey" LIKE ${handleKey} DESC, name ILIKE ${text} DESC, name ILIKE ${`${text}%`} DESC,
      kind = 'account' DESC, "createdAt" DESC, id
    LIMIT ${PLAYERS_SHOWN}::int`;
  return users.map((user) => ({
    ...identityOf(user),
    online: user.kind === "computer" || online.has(user.id),
  }));
}
