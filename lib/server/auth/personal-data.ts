import type { Prisma } from "../db/database";
import type { GameService } from "../games/game-service";
import type { Invites } from "../games/invites";
import { reviseGamesOf } from "../games/revision";
import { newRowId } from "../site/ids";
import type { Credentials } from "./credentials";
import { handleKeyOf, USER_FIELDS, type User } from "./user";

/** What the site holds about a user: handing it over, and erasing it. */
export class PersonalData {
  constructor(
    private readonly prisma: Prisma,
    private readonly credentials: Credentials,
    private readonly games: GameService,
    private readonly invites: Invites,
  ) {}

  /** A seat holds no fleet until its game has been fought to an end, so none here is secret. */
  async export(userId: string): Promise<object> {
    const player = { select: { name: true, kind: true } };
    const { seats, ...user } = await this.prisma.user.findUniqueOrThrow({
      where: { id: userId },
      select: {
        ...USER_FIELDS,
        createdAt: true,
        externalAccounts: { omit: { userId: true } },
        credentials: { select: { kind: true, label: true, createdAt: true } },
        bots: { select: { name: true, createdAt: true } },
        ratings: { omit: { userId: true } },
        messages: { select: { gameId: true, room: true, text: true, sentAt: true } },
        seats: {
          orderBy: { endedAt: "asc" },
          omit: { userId: true, opponentId: true },
          include: { opponent: player, game: { select: { rules: true, createdAt: true } } },
        },
      },
    });
    const games = seats.map(({ game, ...seat }) => ({ ...seat, ...game }));
    return { format: "battleship-player", formatVersion: 1, ...user, games };
  }

  /** The row stays, with no name, so that opponents keep their games. A user's bots go with them. */
  async erase(user: User): Promise<void> {
    // First while the user can still try again, and then for what they began in the meantime.
    await this.#closeAffairs(user);
    await this.#anonymise(user);
    await this.#closeAffairs(user);
    await this.prisma.rating.deleteMany({ where: { userId: user.id } });
    await this.games.refreshWatched();
  }

  async #closeAffairs(user: User): Promise<void> {
    const where = { ownerId: user.id };
    for (const bot of await this.prisma.user.findMany({ where, select: USER_FIELDS })) {
      await this.erase(bot);
    }
    await this.prisma.queuePlace.deleteMany({ where: { userId: user.id } });
    await this.invites.declineAll(user);
    await this.#resignAll(user);
    await this.games.closeRematchOffers(user.id, ["offering", "asked"]);
  }

  async #anonymise(user: User): Promise<void> {
    const handle = `deleted-${newRowId()}`;
    const anonymous = {
      kind: "deleted",
      name: "Anonymous",
      handle,
      handleKey: handleKeyOf(handle),
    } as const;
    await this.credentials.revokeAllWith(user.id, null, async (queries) => {
      await reviseGamesOf(queries, user.id);
      await queries.user.update({
        where: { id: user.id },
        data: {
          ...anonymous,
          passwordHash: null,
          recoveryHash: null,
          ownerId: null,
          externalAccounts: { deleteMany: {} },
          ratings: { deleteMany: {} },
        },
      });
      // Emptied and not deleted, so that each room's numbers stay in sequence.
      await queries.chatMessage.updateMany({ where: { userId: user.id }, data: { text: "" } });
    });
  }

  async #resignAll(user: User): Promise<void> {
    const where = { userId: user.id, endedAt: null };
    for (const { gameId } of await this.prisma.seat.findMany({ where, select: { gameId: true } })) {
      await this.games.giveUp(gameId, user.id);
    }
  }
}
