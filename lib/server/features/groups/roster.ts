import { roleIn } from "@/lib/server/platform/contact";
import type { Queries } from "@/lib/server/platform/db/database";
import { looksLikeId } from "@/lib/server/platform/ids";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { findByHandle, handleKeyOf, USER_FIELDS } from "@/lib/server/platform/users";
import { MOST_MEMBERS, ROLES } from "./protocol";

// Who is in a group. Whatever changes that runs under the group's lock.

const MOST_GROUPS = 30;

export const IS_IN = { role: { in: [...ROLES] } };

export interface RosterEntry {
  readonly user: User;
  readonly role: string;
}

/** To anyone outside it, a group does not exist. */
export async function requireRole(
  queries: Queries,
  groupId: string,
  user: User,
  least: "member" | "leader",
): Promise<"member" | "leader"> {
  const role = await roleIn(queries, groupId, user.id);
  if (!role) throw refused("unknown_group", {});
  if (least === "leader" && role !== "leader") throw refused("leaders_only", {});
  return role;
}

/** Lock any users first. */
export async function lockGroups(queries: Queries, ...ids: string[]): Promise<void> {
  await queries.$queryRaw`SELECT 1 FROM "Group" WHERE id = ANY (${ids.filter(looksLikeId)}::text[]) ORDER BY id FOR UPDATE`;
}

export async function lockAsLeader(queries: Queries, groupId: string, leader: User): Promise<void> {
  await lockGroups(queries, groupId);
  await requireRole(queries, groupId, leader, "leader");
}

/** By name. It holds those who wait and those who were removed too. */
export async function readRoster(queries: Queries, groupId: string): Promise<RosterEntry[]> {
  const rows = await queries.member.findMany({
    where: { groupId },
    select: { role: true, user: { select: USER_FIELDS } },
  });
  return rows.sort(
    (a, b) =>
      BY_NAME.compare(a.user.name, b.user.name) || BY_NAME.compare(a.user.handle, b.user.handle),
  );
}

const BY_NAME = new Intl.Collator("en", { numeric: true });

export async function membersOf(queries: Queries, groupId: string): Promise<User[]> {
  return (await readRoster(queries, groupId)).flatMap(({ role, user }) =>
    role === "leader" || role === "member" ? user : [],
  );
}

export async function requireEntry(
  queries: Queries,
  groupId: string,
  handle: string,
): Promise<RosterEntry> {
  const user = await findByHandle(queries, handle);
  const entry = user && (await queries.member.findFirst({ where: { groupId, userId: user.id } }));
  if (!user || !entry) throw refused("unknown_user", { why: "by_name", name: handle });
  return { user, role: entry.role };
}

export async function hasChildren(queries: Queries, groupId: string): Promise<boolean> {
  return (
    (await queries.member.count({ where: { groupId, ...IS_IN, user: { kind: "sheltered" } } })) > 0
  );
}

/**
 * Call before a child comes into a group. Whoever no leader has vouched for then waits for one to,
 * and a group's first child limits its chat to phrases. Gives the ids of those who now wait.
 */
export async function makeFitForChildren(
  queries: Queries,
  groupId: string,
  confirmedHandles: readonly string[] = [],
): Promise<string[]> {
  if (!(await hasChildren(queries, groupId)))
    await queries.group.updateMany({
      where: { id: groupId, chat: "on" },
      data: { chat: "phrases" },
    });
  const user = { handleKey: { in: confirmedHandles.map(handleKeyOf) } };
  await queries.member.updateMany({
    where: { groupId, role: "member", user },
    data: { approved: true },
  });
  const where = { groupId, role: "member", approved: false };
  const unconfirmed = await queries.member.findMany({ where });
  await queries.member.updateMany({ where, data: { role: "waiting" } });
  return unconfirmed.map((member) => member.userId);
}

/** Those who wait are counted apart, so that strangers with the code cannot fill a group with children. */
export async function requirePlaces(
  queries: Queries,
  groupId: string,
  places: number,
  line: "in" | "waiting" = "in",
): Promise<void> {
  const role = line === "waiting" ? "waiting" : { not: "waiting" };
  if ((await queries.member.count({ where: { groupId, role } })) + places > MOST_MEMBERS)
    throw refused("limit_reached", { why: "members", most: MOST_MEMBERS });
}

/** Call while the user is locked. */
export async function requireRoomForGroup(queries: Queries, userId: string): Promise<void> {
  if ((await queries.member.count({ where: { userId } })) >= MOST_GROUPS)
    throw refused("limit_reached", { why: "groups", most: MOST_GROUPS });
}
