import { identityOf, isSheltered } from "@/lib/protocol/players";
import type { Needs } from "@/lib/server/games";
import type { Queries } from "@/lib/server/platform/db/database";
import { newInviteCode, rowIdFor } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { userRow } from "@/lib/server/platform/users";
import type { AfterLeaving } from "./groups";
import {
  lockAsLeader,
  lockGroups,
  makeFitForChildren,
  readRoster,
  requireEntry,
  requirePlaces,
  requireRole,
} from "./roster";
import type { Card } from "./schemas";

/** What a leader does with a child's account, which only the accounts know how to do. */
export interface ChildAccounts {
  rename(child: User, name: string): Promise<unknown>;
  /** Gives the recovery code with which they set a password. `within` is part of its transaction. */
  release(
    child: User,
    name: string,
    within: (queries: Queries) => Promise<unknown>,
  ): Promise<string>;
  export(userId: string): Promise<{ format: "battleship-player"; formatVersion: 1 }>;
  erase(child: User): Promise<void>;
}

export interface CardsRequest {
  readonly names: readonly string[];
  /** The handles of the members whom the leader vouches for. */
  readonly confirmed: readonly string[];
  readonly commandId?: string;
}

/** The players whom a leader makes by a card, and that leader's powers over them. */
export class Children {
  constructor(
    private readonly needs: Needs<"prisma" | "clock" | "settings" | "credentials">,
    private readonly accounts: ChildAccounts,
    private readonly afterLeaving: AfterLeaving,
  ) {}

  async mayMakeCards({ id }: User): Promise<boolean> {
    if (!this.needs.settings.membersOnly) return true;
    const where = { id, OR: [{ isAdmin: true }, { mayMakeCards: true }] };
    return (await this.needs.prisma.user.count({ where })) > 0;
  }

  /** A code is not kept, so a request that is sent again gives the same children new ones. */
  async makeCards(
    groupId: string,
    leader: User,
    { names, confirmed, commandId }: CardsRequest,
  ): Promise<Card[]> {
    const { prisma, clock, credentials } = this.needs;
    await this.#requireCardMaker(groupId, leader);
    const batch = rowIdFor(`${leader.id} ${groupId}`, commandId);
    const children = names.map(
      (name, index): User => ({
        flag: null,
        id: `${batch}-${index}`,
        kind: "sheltered",
        name,
        handle: `card-${newInviteCode()}`,
      }),
    );
    const made = await prisma.$transaction(async (queries) => {
      await lockAsLeader(queries, groupId, leader);
      if ((await queries.user.count({ where: { id: `${batch}-0` } })) > 0) return null;
      const unconfirmed = await makeFitForChildren(queries, groupId, confirmed);
      await requirePlaces(queries, groupId, children.length);
      await queries.user.createMany({
        data: children.map((child) => userRow(child, clock, "people")),
      });
      const place = { groupId, role: "member", approved: true, joinedAt: new Date(clock()) };
      await queries.member.createMany({
        data: children.map(({ id }) => ({ ...place, userId: id })),
      });
      return {
        unconfirmed,
        codes: await credentials.issueCards(
          queries,
          children.map(({ id }) => id),
          leader.id,
        ),
      };
    });
    if (!made)
      return this.#replaceCardsOf(
        groupId,
        leader,
        children.map(({ id }) => id),
      );
    if (made.unconfirmed.length > 0) await this.afterLeaving(groupId, made.unconfirmed);
    return children.map((child, index) => cardOf(child, `${made.codes[index]}`));
  }

  /** The old card ends, with all that it has signed in. */
  async replaceCard(groupId: string, leader: User, handle: string): Promise<Card> {
    const { credentials } = this.needs;
    await this.#requireCardMaker(groupId, leader);
    const child = await this.#inCare(groupId, leader, handle);
    await credentials.revokeAllWith(child.id, null);
    const [code] = await this.needs.prisma.$transaction(async (queries) => {
      await lockUsers(queries, [child.id]);
      await this.#inCare(groupId, leader, handle, queries);
      return credentials.issueCards(queries, [child.id], leader.id);
    });
    return cardOf(child, `${code}`);
  }

  async rename(groupId: string, leader: User, handle: string, name: string): Promise<void> {
    await this.accounts.rename(await this.#inCare(groupId, leader, handle), name);
  }

  /** Their card and their games go with them. */
  async move(groupId: string, leader: User, handle: string, toId: string): Promise<void> {
    const { childId, unconfirmed } = await this.needs.prisma.$transaction(async (queries) => {
      await lockGroups(queries, groupId, toId);
      const { id: userId } = await this.#inCare(groupId, leader, handle, queries);
      await requireRole(queries, toId, leader, "leader");
      const unconfirmed = await makeFitForChildren(queries, toId);
      await requirePlaces(queries, toId, Number(toId !== groupId));
      await queries.member.updateMany({
        where: { groupId, userId },
        data: { groupId: toId, role: "member" },
      });
      return { childId: userId, unconfirmed };
    });
    if (toId !== groupId) await this.afterLeaving(groupId, [childId]);
    if (unconfirmed.length > 0) await this.afterLeaving(toId, unconfirmed);
  }

  /** The only end of a shelter. They stay in the group, unless they had been removed. */
  async release(groupId: string, leader: User, handle: string, name: string): Promise<string> {
    await this.#requireCardMaker(groupId, leader);
    const child = await this.#inCare(groupId, leader, handle);
    return this.accounts.release(child, name, async (queries) => {
      await lockGroups(queries, groupId);
      await this.#inCare(groupId, leader, handle, queries);
      await queries.member.deleteMany({ where: { userId: child.id, role: "removed" } });
    });
  }

  async export(groupId: string, leader: User, handle: string): ReturnType<ChildAccounts["export"]> {
    return this.accounts.export((await this.#inCare(groupId, leader, handle)).id);
  }

  async erase(groupId: string, leader: User, handle: string): Promise<void> {
    await this.accounts.erase(await this.#inCare(groupId, leader, handle));
  }

  /** A leader has no power over anyone who joined by themselves. */
  async #inCare(
    groupId: string,
    leader: User,
    handle: string,
    queries: Queries = this.needs.prisma,
  ): Promise<User> {
    await requireRole(queries, groupId, leader, "leader");
    const { user } = await requireEntry(queries, groupId, handle);
    if (!isSheltered(user)) throw refused("not_sheltered", {});
    return user;
  }

  async #requireCardMaker(groupId: string, leader: User): Promise<void> {
    await requireRole(this.needs.prisma, groupId, leader, "leader");
    if (!(await this.mayMakeCards(leader))) throw refused("cards_not_allowed", {});
  }

  async #replaceCardsOf(groupId: string, leader: User, ids: readonly string[]): Promise<Card[]> {
    const roster = await readRoster(this.needs.prisma, groupId);
    const cards: Card[] = [];
    for (const id of ids) {
      const child = roster.find(({ user }) => user.id === id && isSheltered(user))?.user;
      if (child) cards.push(await this.replaceCard(groupId, leader, child.handle));
    }
    return cards;
  }
}

function cardOf(child: User, code: string): Card {
  const { name, handle, flag } = identityOf(child);
  return { name, handle, flag, code: code.toUpperCase().replace(/.{4}(?!$)/g, "$&-") };
}
