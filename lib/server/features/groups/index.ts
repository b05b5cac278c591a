import type { Failure } from "@/lib/protocol/errors";
import type { Needs } from "@/lib/server/games";
import { roleIn } from "@/lib/server/platform/contact";
import { Refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { childRoutes } from "./child-routes";
import type { ChildAccounts } from "./children";
import { Children } from "./children";
import type { FigureSources } from "./figures";
import { Figures } from "./figures";
import type { AfterLeaving } from "./groups";
import { Groups } from "./groups";
import { groupRoutes } from "./routes";
import type { GroupView, OwnGroups } from "./schemas";
import { readGroup, readOwnGroups } from "./views";

const RECHECK_MS = 10_000;

export interface GroupHelpers {
  readonly accounts: ChildAccounts;
  readonly figures: FigureSources;
  /** Takes those who are no longer in a group out of its tournaments. */
  readonly leaveTournaments: AfterLeaving;
  /** Ends the friendships that shelter now stands between. */
  partFriends(userIds: readonly string[]): Promise<void>;
}

/** Families, classes and clubs. What being in one lets a player see is said in platform/contact.ts. */
export function startGroups(
  needs: Needs<
    | "prisma"
    | "clock"
    | "limits"
    | "disk"
    | "settings"
    | "credentials"
    | "online"
    | "pubsub"
    | "games"
    | "userGames"
    | "userHooks"
  >,
  helpers: GroupHelpers,
) {
  const { prisma, settings, credentials, pubsub, games, userGames, userHooks } = needs;
  const dismiss = (): Promise<void> => games.dismissOutsiders();
  const announce = pubsub.topic("groups", {
    hear: dismiss,
    recheck: dismiss,
    recheckMs: RECHECK_MS,
  });

  async function afterLeaving(groupId: string, userIds: readonly string[]): Promise<void> {
    await dismiss();
    announce();
    await helpers.leaveTournaments(groupId, userIds);
    for (const id of await userGames.runningAcrossShelter(userIds)) await games.callOff(id, null);
    await helpers.partFriends(userIds);
    for (const id of userIds) await games.closeRematchOffers(id, ["offering", "asked"]);
  }

  const groups = new Groups(needs, afterLeaving);
  const children = new Children(needs, helpers.accounts, afterLeaving);
  const figures = new Figures(needs, helpers.figures);

  userHooks.push({
    async export(userId) {
      const select = { role: true, joinedAt: true, group: { select: { name: true } } };
      const rows = await prisma.member.findMany({
        where: { userId, role: { not: "waiting" } },
        select,
      });
      return { groups: rows.map(({ group, ...row }) => ({ ...group, ...row })) };
    },
    async close(user, why) {
      if (why === "deleted") await groups.leaveAll(user);
      // Whoever has seen a card's code could come back in with it.
      else if (settings.membersOnly) await credentials.revokeCardsIssuedBy(user.id);
    },
    erase: (queries, userId) => queries.member.deleteMany({ where: { userId } }),
    hasMoreToBring: async (userId) => (await prisma.member.count({ where: { userId } })) > 0,
    async merge(queries, guestId, heirId) {
      const group = { members: { none: { userId: heirId } } };
      await queries.member.updateMany({
        where: { userId: guestId, group },
        data: { userId: heirId },
      });
      await queries.member.deleteMany({ where: { userId: guestId } });
    },
  });

  return {
    routes: groupRoutes(needs, groups, figures).route("/", childRoutes(needs, children)),
    find: async (id: string, viewer: User | null): Promise<GroupView | null> =>
      viewer && (await roleIn(prisma, id, viewer.id)) ? readGroup(needs, id, viewer) : null,
    of: (userId: string): Promise<OwnGroups> => readOwnGroups(prisma, userId),
    /** For the page that a group's link opens. */
    named: (code: string, address: string) =>
      groups.ofCode(code, address).catch((error: unknown): Failure => {
        if (error instanceof Refused) return { error: error.problem };
        throw error;
      }),
    table: figures.table.bind(figures),
    progress: figures.progress.bind(figures),
    mayMakeCards: children.mayMakeCards.bind(children),
  };
}
