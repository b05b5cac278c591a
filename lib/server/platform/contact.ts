import { type Queries, type Sql, sql } from "./db/database";

// The one place that says who may reach whom: by chat, challenge, rematch, notice or pairing.
// A bot counts as its owner too, so that a block or a ban cannot be dodged with one.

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
