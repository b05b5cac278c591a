import type { Needs } from "@/lib/server/games";
import {
  areKeptApart,
  existFor,
  haveSharedAGame,
  mayFind,
  mayReach,
  NOT_BANNED,
  requireOtherPlayer,
} from "@/lib/server/platform/contact";
import type { Queries } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import { codeAtEndOf, looksLikeId, newLinkCode } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { USER_FIELDS } from "@/lib/server/platform/users";
import { forgetAcquaintance } from "./acquaintances";
import type { Friendship } from "./schemas";

const MOST_FRIENDS = 500;
const MOST_UNANSWERED = 100;

function between(oneId: string, otherId: string): { OR: { userId: string; friendId: string }[] } {
  return {
    OR: [
      { userId: oneId, friendId: otherId },
      { userId: otherId, friendId: oneId },
    ],
  };
}

/** Asking, accepting and ending friendships. */
export class Friends {
  constructor(private readonly needs: Needs<"prisma" | "clock" | "limits">) {}

  async friendship(viewerId: string, otherId: string): Promise<Friendship> {
    const [row] = await this.needs.prisma.friend.findMany({ where: between(viewerId, otherId) });
    if (!row) return "none";
    if (row.accepted) return "friends";
    return row.userId === viewerId ? "asked" : "asks";
  }

  /** A handle can be guessed, so one who cannot be found must have met the asker. */
  async askable(asker: User, handle: string): Promise<User> {
    const { prisma } = this.needs;
    const other = await requireOtherPlayer(prisma, handle, asker);
    const hasMet =
      (await this.friendship(asker.id, other.id)) !== "none" ||
      (await mayFind(prisma, asker.id, other)) ||
      (await haveSharedAGame(prisma, asker.id, other.id));
    if (!hasMet) throw refused("unknown_user", { why: "by_name", name: handle });
    return other;
  }

  /** Whose personal link this is. */
  async ownerOfLink(code: string, viewer: User | null): Promise<User | null> {
    const { prisma } = this.needs;
    const friendCode = codeAtEndOf(code);
    const owner =
      looksLikeId(friendCode) &&
      (await prisma.user.findFirst({ where: { friendCode, ...NOT_BANNED }, select: USER_FIELDS }));
    return owner && (await existFor(prisma, viewer, [owner])) ? owner : null;
  }

  /** A new one ends the old. */
  async linkCodeOf({ id }: User, isReplaced: boolean): Promise<string> {
    const { prisma } = this.needs;
    const where = {
      id,
      kind: { not: "deleted" as const },
      ...(!isReplaced && { friendCode: null }),
    };
    await prisma.user.updateMany({ where, data: { friendCode: newLinkCode() } });
    return `${(await prisma.user.findUniqueOrThrow({ where: { id } })).friendCode}`;
  }

  /** Asks, or accepts if they have asked. */
  async befriend({ id: userId }: User, other: User): Promise<void> {
    const { prisma, clock } = this.needs;
    const friendId = other.id;
    if (friendId === userId) throw refused("cannot_target", { why: "yourself" });
    if (!(await mayReach(prisma, friendId, userId)))
      throw refused("cannot_target", { why: "barred" });
    await prisma.$transaction(async (queries) => {
      await lockUsers(queries, [userId, friendId]);
      const [known] = await queries.friend.findMany({ where: between(userId, friendId) });
      if (known?.accepted || known?.userId === userId) return;
      const accepted = known !== undefined;
      await requireRoom(queries, userId, accepted ? friendId : null);
      await queries.friend.createMany({
        data: { userId, friendId, accepted, since: new Date(clock()) },
      });
      await queries.friend.updateMany({ where: between(userId, friendId), data: { accepted } });
    });
  }

  /** Declines or takes back a request. With none, they are no longer each other's people. */
  async remove(user: User, handle: string): Promise<void> {
    const { prisma } = this.needs;
    const other = await requireOtherPlayer(prisma, handle, user);
    await prisma.$transaction(async (queries) => {
      await lockUsers(queries, [user.id, other.id]);
      const where = between(user.id, other.id);
      if ((await queries.friend.deleteMany({ where: { ...where, accepted: false } })).count > 0)
        return;
      await queries.friend.deleteMany({ where });
      await forgetAcquaintance(queries, user.id, other.id);
    });
  }
}

async function requireRoom(
  queries: Queries,
  userId: string,
  acceptedId: string | null,
): Promise<void> {
  for (const id of acceptedId ? [userId, acceptedId] : [userId]) {
    if ((await queries.friend.count({ where: { userId: id, accepted: true } })) >= MOST_FRIENDS)
      throw refused("limit_reached", { why: "friends", most: MOST_FRIENDS });
  }
  if (
    !acceptedId &&
    (await queries.friend.count({ where: { userId, accepted: false } })) >= MOST_UNANSWERED
  )
    throw refused("limit_reached", { why: "friend_requests", most: MOST_UNANSWERED });
}

export async function eraseFriends(queries: Queries, userId: string): Promise<void> {
  await queries.friend.deleteMany({ where: { OR: [{ userId }, { friendId: userId }] } });
  await queries.user.updateMany({ where: { id: userId }, data: { friendCode: null } });
}

/** A friendship takes the place of a request. Otherwise the heir keeps what they had with someone. */
export async function passOnFriends(
  queries: Queries,
  guestId: string,
  heirId: string,
): Promise<void> {
  await queries.$executeRaw`
    WITH moved AS (
      DELETE FROM "Friend" WHERE ${guestId} IN ("userId", "friendId")
      RETURNING CASE "userId" WHEN ${guestId} THEN ${heirId} ELSE "userId" END AS one,
        CASE "friendId" WHEN ${guestId} THEN ${heirId} ELSE "friendId" END AS other, accepted, since
    )
    INSERT INTO "Friend" AS tie ("userId", "friendId", accepted, since)
    SELECT * FROM moved WHERE one <> other AND (accepted OR NOT EXISTS (
      SELECT FROM "Friend" WHERE "userId" = other AND "friendId" = one))
    ON CONFLICT ("userId", "friendId") DO UPDATE SET accepted = true, since = excluded.since
      WHERE excluded.accepted AND NOT tie.accepted`;
}

/** Hiding such ties would not do, since they would return when the child's shelter ends. */
export async function partAcrossShelter(
  queries: Queries,
  userIds: readonly string[],
): Promise<void> {
  for (const id of userIds) {
    await queries.$executeRaw`
      DELETE FROM "Friend" AS tie WHERE ${id} IN ("userId", "friendId") AND ${areKeptApart(sql`tie."userId"`, sql`tie."friendId"`)}`;
    await queries.$executeRaw`
      DELETE FROM "Acquaintance" WHERE ("userId", "otherId") IN (
        SELECT unnest(ARRAY[tie."userId", tie."otherId"]), unnest(ARRAY[tie."otherId", tie."userId"]) FROM "Acquaintance" AS tie
        WHERE tie."userId" = ${id} AND ${areKeptApart(sql`tie."userId"`, sql`tie."otherId"`)})`;
  }
}
