import type { Identity } from "@/lib/protocol/players";
import { identityOf, isSheltered } from "@/lib/protocol/players";
import { stricterOf } from "@/lib/protocol/preferences";
import type { Mode } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { findableAmong } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { ROLES } from "./protocol";
import { readRoster, requireRole } from "./roster";
import type { GroupView, OwnGroups } from "./schemas";

const MOST_GAMES_SHOWN = 30;

/** A group as one of its members sees it. */
export async function readGroup(
  { prisma, online }: Needs<"prisma" | "online">,
  id: string,
  viewer: User,
): Promise<GroupView> {
  const role = await requireRole(prisma, id, viewer, "member");
  const group = await prisma.group.findUnique({ where: { id } });
  if (!group) throw refused("unknown_group", {});
  const isLeader = role === "leader";
  const roster = await readRoster(prisma, id);
  const members = ROLES.flatMap((each) =>
    roster.flatMap((entry) => (entry.role === each ? { ...entry, role: each } : [])),
  );
  const users = members.map(({ user }) => user);
  const onlineIds = await online.among(users);
  const seenOnline = await findableAmong(
    prisma,
    viewer.id,
    users.filter((user) => onlineIds.has(user.id)),
  );
  const outside = (wanted: string): Identity[] =>
    roster.flatMap((entry) => (isLeader && entry.role === wanted ? identityOf(entry.user) : []));
  return {
    id,
    name: group.name,
    ...(isLeader && { code: group.code }),
    chat: stricterOf("on", group.chat),
    role,
    seasonStartedAt: group.seasonStartedAt?.getTime() ?? null,
    members: members.map((member) => ({
      ...identityOf(member.user),
      role: member.role,
      online: member.user.id === viewer.id || seenOnline.has(member.user.id),
    })),
    waiting: outside("waiting"),
    removed: outside("removed"),
    playing: await gamesAmong(prisma, id, users, viewer, isLeader),
  };
}

/** An unlisted game is named to the group, and opened only to its players and to a child's leaders. */
async function gamesAmong(
  prisma: Prisma,
  groupId: string,
  members: readonly User[],
  viewer: User,
  isLeader: boolean,
): Promise<GroupView["playing"]> {
  const ids = members.map((member) => member.id);
  const rows = await prisma.$queryRaw<
    { id: string; mode: Mode; isOpen: boolean; playerIds: string[] }[]
  >`
    SELECT game.id, game.mode, array_agg("userId" ORDER BY seat) AS "playerIds",
      listed OR EXISTS (SELECT FROM "Tournament" WHERE id = "tournamentId" AND "groupId" = ${groupId}) AS "isOpen"
    FROM "Seat" JOIN "Game" AS game ON game.id = "gameId"
    WHERE "userId" = ANY (${ids}::text[]) AND "endedAt" IS NULL AND phase IN ('placing', 'battle')
    GROUP BY game.id HAVING count(*) > 1 ORDER BY "movedAt" DESC LIMIT ${MOST_GAMES_SHOWN}::int`;
  return rows.map(({ id, mode, isOpen, playerIds }) => {
    const players = playerIds.flatMap((each) => members.find((member) => member.id === each) ?? []);
    const mayWatch =
      isOpen || playerIds.includes(viewer.id) || (isLeader && players.some(isSheltered));
    return { gameId: mayWatch ? id : null, mode, players: players.map(identityOf) };
  });
}

export async function readOwnGroups(prisma: Prisma, userId: string): Promise<OwnGroups> {
  const groups = await prisma.$queryRaw<OwnGroups["groups"]>`
    SELECT "Group".id, name, own.role, count(*) FILTER (WHERE other.role IN ('leader', 'member'))::int AS members,
      count(*) FILTER (WHERE other.role = 'waiting' AND own.role = 'leader')::int AS waiting
    FROM "Member" AS own JOIN "Group" ON id = own."groupId" JOIN "Member" AS other ON other."groupId" = id
    WHERE own."userId" = ${userId} AND own.role IN ('leader', 'member')
    GROUP BY "Group".id, own.role ORDER BY name, "Group".id`;
  return { groups, waitingFor: await prisma.member.count({ where: { userId, role: "waiting" } }) };
}
