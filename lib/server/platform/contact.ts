import { type Queries, type Sql, sql } from "./db/database";
import type { User } from "./users";

// The one place that says who may find whom, and who may reach whom: by search, profile, list,
// challenge, chat, rematch, notice or pairing. A bot counts as its owner too, so that a block or
// a ban cannot be dodged with one.

/** The ids of those with whom a player has shared any game. */
function opponentsOf(userId: string): Sql {
  return sql`SELECT other."userId" FROM "Seat" AS own JOIN "Seat" AS other USING ("gameId")
    WHERE own."userId" = ${userId}::text`;
}

/** The ids of a player's people: those they have played by an invite or a challenge. */
export function peopleOf(userId: string | null): Sql {
  return sql`SELECT "otherId" FROM "Acquaintance" WHERE "userId" = ${userId}::text`;
}

/**
 * A condition on a row of users, by its alias: the viewer may find them, read their profile, see
 * them online and challenge them. Null is a visitor.
 */
export function isFindable(user: Sql, viewerId: string | null): Sql {
  const isBlocked = isBarred(sql`${viewerId}::text`, sql`${user}.id`);
  return sql`(${user}.kind <> 'deleted'
    AND (${isOpenTo(user, viewerId)} OR (${user}.id IN (${peopleOf(viewerId)}) AND NOT ${isBlocked})))`;
}

/** They have chosen "anyone", or the viewer is themselves, their owner or an admin. */
function isOpenTo(user: Sql, viewerId: string | null): Sql {
  return sql`(${user}.reach = 'anyone' OR ${viewerId}::text IN (${user}.id, ${user}."ownerId")
    OR (SELECT "isAdmin" FROM "User" WHERE id = ${viewerId}::text)) IS TRUE`;
}

/** The ids of those among `users` whom the viewer may find. */
export async function findableAmong(
  queries: Queries,
  viewerId: string | null,
  users: readonly { readonly id: string }[],
): Promise<Set<string>> {
  if (users.length === 0) return new Set();
  const rows = await queries.$queryRaw<{ id: string }[]>`
    SELECT id FROM "User" AS found WHERE id = ANY (${users.map(({ id }) => id)}::text[])
    AND ${isFindable(sql`found`, viewerId)}`;
  return new Set(rows.map(({ id }) => id));
}

export async function mayFind(
  queries: Queries,
  viewerId: string | null,
  user: User,
): Promise<boolean> {
  return (await findableAmong(queries, viewerId, [user])).has(user.id);
}

/**
 * For lists of those whom a player has blocked or reported. A handle can be guessed, so a guest
 * whom the viewer can neither find nor has played is shown by their number, not their chosen name.
 */
export async function namedAsKnownTo(
  queries: Queries,
  viewerId: string,
  users: readonly User[],
): Promise<User[]> {
  if (users.length === 0) return [];
  const unknown = await queries.$queryRaw<{ id: string }[]>`
    SELECT id FROM "User" AS found WHERE id = ANY (${users.map(({ id }) => id)}::text[])
    AND NOT ${isFindable(sql`found`, viewerId)} AND id NOT IN (${opponentsOf(viewerId)})`;
  const unknownIds = new Set(unknown.map(({ id }) => id));
  return users.map((user) =>
    unknownIds.has(user.id) && user.kind !== "deleted"
      ? { ...user, name: user.handle.replace(/^guest-/, "Guest ") }
      : user,
  );
}

/** A filter for users who are not banned, and whose owner is not. */
export const NOT_BANNED = {
  banReason: null,
  NOT: { owner: { is: { banReason: { not: null } } } },
} as const;

/** The same filter in SQL, for a row of users by its alias. */
export function isNotBanned(user: Sql): Sql {
  return sql`${user}."banReason" IS NULL
    AND NOT EXISTS (SELECT FROM "User" WHERE id = ${user}."ownerId" AND "banReason" IS NOT NULL)`;
}

/** A condition on two columns or values of user ids: nothing from the sender may reach the reader. */
export function isBarred(senderId: Sql, readerId: Sql): Sql {
  return sql`EXISTS (
    SELECT FROM "User" AS sender JOIN "User" AS answerable ON answerable.id IN (sender.id, sender."ownerId")
    WHERE sender.id = ${senderId} AND (answerable."banReason" IS NOT NULL
      OR EXISTS (SELECT FROM "Block" WHERE "blockerId" = ${readerId} AND "blockedId" = answerable.id)))`;
}

export async function mayReach(
  queries: Queries,
  senderId: string,
  readerId: string,
): Promise<boolean> {
  const [row] = await queries.$queryRaw<{ barred: boolean }[]>`
    SELECT ${isBarred(sql`${senderId}::text`, sql`${readerId}::text`)} AS barred`;
  return !row?.barred;
}

export type MayMeet = (oneId: string, otherId: string) => boolean;

/** Tells, for any two of these users, whether neither has blocked the other. */
export async function whoMayMeet(queries: Queries, userIds: readonly string[]): Promise<MayMeet> {
  if (userIds.length < 2) return () => true;
  const rows = await queries.$queryRaw<{ pair: string }[]>`
    SELECT reader.id || ' ' || sender_id AS pair FROM "User" AS reader, unnest(${userIds}::text[]) AS sender_id
    WHERE reader.id IN (SELECT "blockerId" FROM "Block" WHERE "blockerId" = ANY (${userIds}::text[]))
      AND ${isBarred(sql`sender_id`, sql`reader.id`)}`;
  const barred = new Set(rows.map((row) => row.pair));
  return (oneId, otherId) =>
    !barred.has(`${oneId} ${otherId}`) && !barred.has(`${otherId} ${oneId}`);
}
