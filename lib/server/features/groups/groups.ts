import { isSheltered } from "@/lib/protocol/players";
import type { ChatLevel } from "@/lib/protocol/preferences";
import type { Needs } from "@/lib/server/games";
import { roleIn } from "@/lib/server/platform/contact";
import type { Queries } from "@/lib/server/platform/db/database";
import { codeAtEndOf, looksLikeId, newInviteCode, rowIdFor } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { handleKeyOf } from "@/lib/server/platform/users";
import { refuseSheltered } from "@/lib/server/transport/callers";
import type { RosterEntry } from "./roster";
import {
  hasChildren,
  lockAsLeader,
  lockGroups,
  makeFitForChildren,
  requireEntry,
  requirePlaces,
  requireRole,
  requireRoomForGroup,
} from "./roster";

/** Ends what those who have left a group had under way in it. */
export type AfterLeaving = (groupId: string, userIds: readonly string[]) => Promise<void>;

export interface GroupChanges {
  readonly name?: string;
  readonly chat?: ChatLevel;
  readonly code?: string;
  readonly seasonStartedAt?: Date;
}

/** Making, joining and running a group. */
export class Groups {
  constructor(
    private readonly needs: Needs<"prisma" | "clock" | "limits">,
    private readonly afterLeaving: AfterLeaving,
  ) {}

  async create(
    leader: User,
    { name, timeZone, commandId }: { name: string; timeZone: string; commandId?: string },
  ): Promise<string> {
    const id = rowIdFor(leader.id, commandId);
    const now = new Date(this.needs.clock());
    await this.needs.prisma.$transaction(async (queries) => {
      await lockUsers(queries, [leader.id]);
      if ((await queries.group.count({ where: { id } })) > 0) return;
      await requireRoomForGroup(queries, leader.id);
      await queries.group.createMany({
        data: { id, name, timeZone, code: newInviteCode(), chat: "on", createdAt: now },
      });
      await queries.member.createMany({
        data: { groupId: id, userId: leader.id, role: "leader", approved: true, joinedAt: now },
      });
    });
    return id;
  }

  async ofCode(typed: string, address: string): Promise<{ id: string; name: string }> {
    const { prisma, limits } = this.needs;
    const code = codeAtEndOf(typed);
    const group = await limits.guess(address, async () =>
      looksLikeId(code) ? prisma.group.findUnique({ where: { code } }) : null,
    );
    if (!group) throw refused("unknown_code", { why: "group" }, { field: "code" });
    return { id: group.id, name: group.name };
  }

  join(user: User, groupId: string): Promise<void> {
    return this.needs.prisma.$transaction(async (queries) => {
      await lockUsers(queries, [user.id]);
      await lockGroups(queries, groupId);
      if (await roleIn(queries, groupId, user.id)) return;
      refuseSheltered(user);
      if ((await queries.member.count({ where: { groupId, userId: user.id } })) > 0) return;
      if ((await queries.group.count({ where: { id: groupId } })) === 0)
        throw refused("unknown_group", {});
      const mustWait = await hasChildren(queries, groupId);
      await requireRoomForGroup(queries, user.id);
      await requirePlaces(queries, groupId, 1, mustWait ? "waiting" : "in");
      const data = {
        groupId,
        userId: user.id,
        approved: false,
        joinedAt: new Date(this.needs.clock()),
      };
      await queries.member.createMany({ data: { ...data, role: mustWait ? "waiting" : "member" } });
    });
  }

  change(id: string, leader: User, data: GroupChanges): Promise<void> {
    return this.needs.prisma.$transaction(async (queries) => {
      await lockAsLeader(queries, id, leader);
      await queries.group.updateMany({ where: { id }, data });
    });
  }

  /** Approves someone who waits, brings back a removed child, promotes or demotes. */
  async setRole(
    groupId: string,
    leader: User,
    handle: string,
    role: "leader" | "member",
  ): Promise<void> {
    const unconfirmed = await this.needs.prisma.$transaction(async (queries) => {
      await lockAsLeader(queries, groupId, leader);
      const entry = await requireEntry(queries, groupId, handle);
      if (role === "leader" && entry.user.kind !== "account")
        throw refused("cannot_target", { why: "leader_needs_account" });
      if (role === "member") await requireAnotherLeader(queries, groupId, entry);
      if (entry.role === "waiting") await requirePlaces(queries, groupId, 1);
      const waiting = entry.role === "removed" ? await makeFitForChildren(queries, groupId) : [];
      await queries.member.updateMany({
        where: { groupId, userId: entry.user.id },
        data: { role, approved: true },
      });
      return waiting;
    });
    if (unconfirmed.length > 0) await this.afterLeaving(groupId, unconfirmed);
  }

  /** A leader removes anyone, and anyone but a child may leave. A child stays in the leaders' care. */
  async remove(groupId: string, actor: User, handle: string): Promise<void> {
    const isLeaving = handleKeyOf(handle) === handleKeyOf(actor.handle);
    const userId = await this.needs.prisma.$transaction(async (queries) => {
      await lockGroups(queries, groupId);
      await requireRole(queries, groupId, actor, isLeaving ? "member" : "leader");
      if (isLeaving) refuseSheltered(actor);
      const entry = await requireEntry(queries, groupId, handle);
      await requireAnotherLeader(queries, groupId, entry);
      const where = { groupId, userId: entry.user.id };
      if (isSheltered(entry.user))
        await queries.member.updateMany({ where, data: { role: "removed" } });
      else await queries.member.deleteMany({ where });
      return entry.user.id;
    });
    await this.afterLeaving(groupId, [userId]);
  }

  /** Its children stay sheltered. */
  async delete(id: string, leader: User): Promise<void> {
    const userIds = await this.needs.prisma.$transaction(async (queries) => {
      await lockAsLeader(queries, id, leader);
      return dissolve(queries, id);
    });
    await this.afterLeaving(id, userIds);
  }

  /** For a user who is being deleted. A group goes with its last leader. */
  async leaveAll({ id: userId }: User): Promise<void> {
    const { prisma } = this.needs;
    for (const { groupId } of await prisma.member.findMany({ where: { userId } })) {
      const others = await prisma.$transaction(async (queries) => {
        await lockGroups(queries, groupId);
        await queries.member.deleteMany({ where: { groupId, userId } });
        const leaders = await queries.member.count({ where: { groupId, role: "leader" } });
        return leaders === 0 ? dissolve(queries, groupId) : [];
      });
      if (others.length > 0) await this.afterLeaving(groupId, others);
    }
  }
}

/** Gives the ids of those who were in it. */
async function dissolve(queries: Queries, id: string): Promise<string[]> {
  const members = await queries.member.findMany({ where: { groupId: id } });
  await queries.group.deleteMany({ where: { id } });
  return members.map((member) => member.userId);
}

async function requireAnotherLeader(
  queries: Queries,
  groupId: string,
  { role }: RosterEntry,
): Promise<void> {
  if (role === "leader" && (await queries.member.count({ where: { groupId, role } })) === 1)
    throw refused("last_leader", {});
}
