import type { GameService } from "@/lib/server/games/game-service";
import type { UserGames } from "@/lib/server/games/user-games";
import { findableAmong, NOT_BANNED } from "@/lib/server/platform/contact";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import { inGroupsOf, inSteps } from "@/lib/server/platform/db/in-steps";
import { hashOf, newRowId } from "@/lib/server/platform/ids";
import { Refused } from "@/lib/server/platform/refused";
import type { Departure, UserHook } from "@/lib/server/platform/user-hooks";
import { handleKeyOf, USER_FIELDS, type User } from "@/lib/server/platform/users";
import type { Credentials } from "@/lib/server/transport/credentials";

const GAMES_READ_AT_A_TIME = 200;

/** What the site holds about a user: handing it over, and erasing it. */
export class PersonalData {
  constructor(
    private readonly prisma: Prisma,
    private readonly credentials: Credentials,
    private readonly games: GameService,
    private readonly userGames: UserGames,
    private readonly hooks: readonly UserHook[],
  ) {}

  /** A seat holds no fleet until its game has been fought to an end, so none here is secret. */
  async export(userId: string): Promise<{ format: "battleship-player"; formatVersion: 1 }> {
    const user = await this.prisma.user.findUniqueOrThrow({
      where: { id: userId },
      select: {
        ...USER_FIELDS,
        createdAt: true,
        isAdmin: true,
        mayMakeCards: true,
        banReason: true,
        mutedUntil: true,
        formerHandleKeys: true,
        externalAccounts: { omit: { userId: true } },
        credentials: { select: { kind: true, label: true, createdAt: true } },
      },
    });
    const seats = await this.#seatsOf(userId);
    const children = seats.flatMap(({ opponent }) =>
      opponent?.kind === "sheltered" ? opponent : [],
    );
    const knownChildren = await findableAmong(this.prisma, userId, children);
    const games = new Map(
      seats.map(({ game, opponent, ...seat }) => {
        const isHidden = opponent?.kind === "sheltered" && !knownChildren.has(opponent.id);
        const named = opponent && {
          name: isHidden ? "Anonymous" : opponent.name,
          kind: opponent.kind,
        };
        return [seat.gameId, { ...seat, opponent: named, ...game }];
      }),
    );
    for (const hook of this.hooks) {
      for (const fields of (await hook.exportGames?.(userId)) ?? [])
        Object.assign(games.get(fields.gameId) ?? {}, fields);
    }
    const ofFeatures = await Promise.all(this.hooks.map((hook) => hook.export?.(userId)));
    return Object.assign(
      { format: "battleship-player", formatVersion: 1, ...user, games: [...games.values()] },
      ...ofFeatures,
    );
  }

  async #seatsOf(userId: string) {
    const { seat } = this.prisma;
    const all = await seat.findMany({
      where: { userId },
      orderBy: { endedAt: "asc" },
      select: { gameId: true },
    });
    const seats = [];
    for (const some of inGroupsOf(
      GAMES_READ_AT_A_TIME,
      all.map(({ gameId }) => gameId),
    )) {
      const rows = await seat.findMany({
        where: { userId, gameId: { in: some } },
        orderBy: { endedAt: "asc" },
        omit: { userId: true, opponentId: true },
        include: {
          opponent: { select: { id: true, name: true, kind: true } },
          game: { select: { rules: true, createdAt: true } },
        },
      });
      seats.push(...rows);
    }
    return seats;
  }

  /** The row stays, with no name, so that opponents keep their games. */
  async erase(user: User): Promise<void> {
    // From here on it will be finished, even if whoever asked can no longer ask again.
    await this.prisma.erasure.createMany({ data: { userId: user.id }, skipDuplicates: true });
    if (user.kind !== "deleted") {
      await this.#eraseAffairs(user);
      // It is refused if another process, going on with the same erasure, has got there first.
      await this.#anonymise(user).catch((error: unknown) =>
        error instanceof Refused ? null : Promise.reject(error),
      );
    }
    await this.#eraseTheRest(user);
  }

  /** Goes on with the deletions that a stop cut short. */
  async resumeErasures(): Promise<void> {
    const erasures = await this.prisma.erasure.findMany({
      select: { user: { select: USER_FIELDS } },
    });
    // One that fails must not hold up the others.
    const outcomes = await Promise.allSettled(erasures.map(({ user }) => this.erase(user)));
    const failure = outcomes.find((each) => each.status === "rejected");
    if (failure) throw failure.reason;
  }

  /** In short steps, any of which can be done twice. */
  async #eraseTheRest(user: User): Promise<void> {
    const { prisma } = this;
    const where = { userId: user.id };
    // Again, for what they began in the meantime.
    await this.#eraseAffairs(user);
    for (const hook of this.hooks) await hook.erase?.(prisma, user.id);
    await inSteps((limit) => prisma.command.deleteMany({ where, limit }));
    await this.userGames.showChangeOf(user.id);
    // Until now, the hooks could tell whose bot it was.
    await prisma.user.updateMany({ where: { id: user.id }, data: { ownerId: null } });
    await prisma.erasure.deleteMany({ where });
  }

  /** Ends all that a banned user and their bots have under way, so that nobody waits for them. */
  async expel(user: User): Promise<void> {
    for (const each of [user, ...(await this.#dependantsOf(user))]) {
      await this.credentials.disconnect(each.id);
      await this.#closeAffairs(each, "banned");
    }
  }

  async #dependantsOf({ id }: User): Promise<User[]> {
    return (await Promise.all(this.hooks.map((hook) => hook.dependantsOf?.(id) ?? []))).flat();
  }

  async #eraseAffairs(user: User): Promise<void> {
    for (const dependant of await this.#dependantsOf(user)) await this.erase(dependant);
    await this.#closeAffairs(user, "deleted");
  }

  async #closeAffairs(user: User, why: Departure): Promise<void> {
    for (const hook of this.hooks) await hook.close?.(user, why);
    await this.#resignAll(user);
    await this.games.closeRematchOffers(user.id, ["offering", "asked"]);
  }

  async #anonymise(user: User): Promise<void> {
    const handle = `deleted-${newRowId()}`;
    const anonymous = {
      kind: "deleted",
      name: "Anonymous",
      flag: null,
      handle,
      handleKey: handleKeyOf(handle),
    } as const;
    await this.credentials.revokeAllWith(user.id, null, async (queries) => {
      await this.userGames.revise(queries, user.id);
      const { heldNames, outsideAccounts } = await whatABanKeeps(queries, user.id);
      await queries.user.update({
        where: { id: user.id },
        data: {
          ...anonymous,
          passwordHash: null,
          recoveryHash: null,

          isAdmin: false,
          mayMakeCards: false,
          invitationId: null,
          formerHandleKeys: heldNames,
          renamedFrom: null,
          banReason: null,
          mutedUntil: null,
          externalAccounts: { deleteMany: {}, createMany: { data: outsideAccounts } },
        },
      });
    });
  }

  async #resignAll(user: User): Promise<void> {
    const where = { userId: user.id, endedAt: null };
    for (const { gameId } of await this.prisma.seat.findMany({ where, select: { gameId: true } })) {
      await this.games.giveUp(gameId, user.id);
    }
  }
}

/** Hashes by which a banned account is known again, so that deleting it is no way out of the ban. */
async function whatABanKeeps(
  queries: Queries,
  id: string,
): Promise<{ heldNames: string[]; outsideAccounts: { issuer: string; subject: string }[] }> {
  const banned = await queries.user.findFirst({
    where: { id, kind: { in: ["account", "bot"] }, NOT: NOT_BANNED },
    include: { externalAccounts: true },
  });
  if (!banned) return { heldNames: [], outsideAccounts: [] };
  return {
    heldNames: [banned.handleKey, ...banned.formerHandleKeys].map(hashOf),
    outsideAccounts: banned.externalAccounts.map(({ issuer, subject }) => ({
      issuer,
      subject: hashOf(subject),
    })),
  };
}
