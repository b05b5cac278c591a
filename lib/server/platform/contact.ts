import { isSheltered } from "@/lib/protocol/players";
import { type Queries, type Sql, sql } from "./db/database";
import { looksLikeId } from "./ids";
import { refused } from "./refused";
import type { User } from "./users";
import { findByHandle } from "./users";

// The one place that says who may find whom, and who may reach whom: by search, profile, list,
// challenge, chat, rematch, notice or pairing. A bot counts as its owner too, so that a block or
// a ban cannot be dodged with one.

/** The ids of those with whom a player has shared any game. */
function opponentsOf(userId: string): Sql {
  return sql`SELECT other."userId" FROM "Seat" AS own JOIN "Seat" AS other USING ("gameId")
    WHERE own."userId" = ${userId}::text`;
}

/** The ids of the groups that a player is in. Those who wait, or were removed, are not in one. */
export function groupsOf(userId: Sql | string | null): Sql {
  return sql`SELECT own."groupId" FROM "Member" AS own WHERE own."userId" = ${userId}::text AND own.role IN ('leader', 'member')`;
}

export function groupMatesOf(userId: Sql | string | null): Sql {
  return sql`SELECT mate."userId" FROM "Member" AS mate
    WHERE mate.role IN ('leader', 'member') AND mate."groupId" IN (${groupsOf(userId)})`;
}

/** Null for someone who is not in the group. */
export async function roleIn(
  queries: Queries,
  groupId: string,
  userId: string | null,
): Promise<"leader" | "member" | null> {
  const member =
    userId &&
    looksLikeId(groupId) &&
    (await queries.member.findFirst({ where: { groupId, userId } }));
  return member && (member.role === "leader" || member.role === "member") ? member.role : null;
}

/** The ids of a player's people: friends, group-mates, and those played by an invite or a challenge. */
export function peopleOf(userId: string | null): Sql {
  return sql`SELECT "otherId" FROM "Acquaintance" WHERE "userId" = ${userId}::text
    UNION ALL SELECT "friendId" FROM "Friend" WHERE "userId" = ${userId}::text AND accepted
    UNION ALL ${groupMatesOf(userId)}`;
}

/** A condition on two user ids: one is sheltered, and the other is not in their group. Null is a visitor. */
export function areKeptApart(oneId: Sql | string | null, otherId: Sql | string | null): Sql {
  const eitherIs = (kinds: Sql): Sql =>
    sql`EXISTS (SELECT FROM "User" AS either WHERE either.id IN (${oneId}::text, ${otherId}::text) AND either.kind IN (${kinds}))`;
  return sql`(${oneId}::text IS DISTINCT FROM ${otherId}::text AND ${eitherIs(sql`'sheltered'`)}
    AND NOT ${eitherIs(sql`'computer'`)} AND NOT EXISTS (${groupMatesOf(oneId)} AND mate."userId" = ${otherId}::text))`;
}

/** Whether a child has leaders, who then look after their data. */
export async function hasLeaders(queries: Queries, child: User): Promise<boolean> {
  return (await queries.member.count({ where: { userId: child.id } })) > 0;
}

export function isAdmin(userId: string | null): Sql {
  return sql`EXISTS (SELECT FROM "User" WHERE id = ${userId}::text AND "isAdmin")`;
}

/** Whether these players, and so their game or hunt, exist for a viewer. Without a child it asks nothing. */
export async function existFor(
  queries: Queries,
  viewer: User | null,
  players: readonly (User | null)[],
): Promise<boolean> {
  if (!isSheltered(viewer) && !players.some(isSheltered)) return true;
  const viewerId = viewer?.id ?? null;
  const ids = players.flatMap((player) => (player && player.kind !== "deleted" ? player.id : []));
  // A child keeps their own games. For a grown player, a game with a child goes when the child does.
  if (viewer && isSheltered(viewer) && ids.includes(viewer.id)) return true;
  const hidden = await queries.$queryRaw<unknown[]>`
    SELECT 1 FROM unnest(${ids}::text[]) AS player_id
    WHERE ${areKeptApart(viewerId, sql`player_id`)} AND NOT ${isAdmin(viewerId)}`;
  return hidden.length === 0;
}

/** Someone who can be blocked, reported, banned or befriended. */
export async function requireOtherPlayer(
  queries: Queries,
  handle: string,
  actor: User,
): Promise<User> {
  const user = await findByHandle(queries, handle);
  // A child can still report someone who has since been removed.
  const isKnown =
    user &&
    ((await existFor(queries, actor, [user])) ||
      (isSheltered(actor) && (await haveSharedAGame(queries, actor.id, user.id))));
  if (!user || !isKnown) throw refused("unknown_user", { why: "by_name", name: handle });
  if (user.id === actor.id) throw refused("cannot_target", { why: "yourself" });
  if (user.kind === "computer") throw refused("cannot_target", { why: "computer" });
  return user;
}

export async function haveSharedAGame(
  queries: Queries,
  userId: string,
  otherId: string,
): Promise<boolean> {
  const rows = await queries.$queryRaw<
    unknown[]
  >`${opponentsOf(userId)} AND other."userId" = ${otherId} LIMIT 1`;
  return rows.length > 0;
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

/** They have chosen "anyone", or the viewer is themselves, their owner or an admin. A child finds no stranger. */
function isOpenTo(user: Sql, viewerId: string | null): Sql {
  const isChild = sql`EXISTS (SELECT FROM "User" WHERE id = ${viewerId}::text AND kind = 'sheltered')`;
  return sql`((${user}.reach = 'anyone' AND (${user}.kind = 'computer' OR NOT ${isChild}))
    OR ${viewerId}::text IN (${user}.id, ${user}."ownerId") OR ${isAdmin(viewerId)}) IS TRUE`;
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
    AND NOT ${isFindable(sql`found`, viewerId)} AND (kind = 'sheltered' OR id NOT IN (${opponentsOf(viewerId)}))`;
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
  return sql`(${areKeptApart(senderId, readerId)} OR ${isBlockedOrBanned(senderId, readerId)})`;
}

/** The part of that which is not shelter. */
export function isBlockedOrBanned(senderId: Sql, readerId: Sql): Sql {
  return sql`EXISTS (
    SELECT FROM "User" AS sender JOIN "User" AS answerable ON answerable.id IN (sender.id, sender."ownerId")
    WHERE sender.id = ${senderId} AND (answerable."banReason" IS NOT NULL
      OR EXISTS (SELECT FROM "Block" WHERE "blockerId" = ${readerId} AND "blockedId" = answerable.id)))`;
}

/** A condition: nothing is barred between these two, either way. */
export function areOnTerms(userId: string, otherId: Sql): Sql {
  const own = sql`${userId}::text`;
  return sql`(NOT ${isBarred(own, otherId)} AND NOT ${isBarred(otherId, own)})`;
}

export async function mayReach(
  queries: Queries,
  senderId: string,
  readerId: string,
): Promise<boolean> {
  const [isAllowed] = await mayEachReach(queries, [[senderId, readerId]]);
  return isAllowed === true;
}

export async function mayEachReach(
  queries: Queries,
  pairs: readonly (readonly [senderId: string, readerId: string])[],
): Promise<boolean[]> {
  const rows = await queries.$queryRaw<{ barred: boolean }[]>`
    SELECT ${isBarred(sql`sender_id`, sql`reader_id`)} AS barred
    FROM unnest(${pairs.map(([sender]) => sender)}::text[], ${pairs.map(([, reader]) => reader)}::text[])
      WITH ORDINALITY AS pair (sender_id, reader_id, place) ORDER BY place`;
  return rows.map(({ barred }) => !barred);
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
