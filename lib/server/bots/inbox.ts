import type { Challenge, GameStart, Notice } from "@/lib/protocol/notices";
import type { Rules, Seat } from "@/lib/rules";
import { identityOf, USER_FIELDS } from "../auth/user";
import type { Prisma } from "../db/database";
import { coalesced } from "../site/chores";

type Pending = Challenge | GameStart;
type Addressed = readonly [userId: string, pending: Pending];

export interface Reader {
  readonly userId: string;
  /** Browsers want only challenges. */
  readonly wantsGames: boolean;
  hear(notice: Notice): void;
}

/**
 * Tells players of their challenges and games. It compares what the database says is pending with
 * what each reader has been told, so a new reader hears it all and a missed update is made good.
 */
export class Inbox {
  readonly #told = new Map<Reader, Map<string, Pending>>();
  readonly refresh = coalesced(() => this.#tellAll());

  constructor(private readonly prisma: Prisma) {}

  /** Gives the function that removes the reader. They are first told at the next refresh. */
  add(reader: Reader): () => void {
    this.#told.set(reader, new Map());
    return () => this.#told.delete(reader);
  }

  async #tellAll(): Promise<void> {
    const readers = [...this.#told.keys()];
    if (readers.length === 0) return;
    const players = readers.filter((reader) => reader.wantsGames).map((reader) => reader.userId);
    const byUser = new Map<string, Pending[]>();
    for (const [userId, pending] of [
      ...(await this.#challenges()),
      ...(await this.#games(players)),
    ]) {
      byUser.set(userId, [...(byUser.get(userId) ?? []), pending]);
    }
    for (const reader of readers) {
      const own = byUser.get(reader.userId) ?? [];
      this.#tell(
        reader,
        own.filter(({ type }) => reader.wantsGames || type === "challenge"),
      );
    }
  }

  #tell(reader: Reader, pending: readonly Pending[]): void {
    const told = this.#told.get(reader);
    if (!told) return;
    const current = new Map(pending.map((each) => [`${each.type} ${each.gameId}`, each]));
    this.#told.set(reader, current);
    for (const [key, { type, gameId }] of told) {
      if (current.has(key)) continue;
      reader.hear({ type: type === "challenge" ? "challenge_closed" : "game_end", gameId });
    }
    for (const [key, each] of current) if (!told.has(key)) reader.hear(each);
  }

  async #challenges(): Promise<Addressed[]> {
    const games = await this.prisma.game.findMany({
      where: { phase: "waiting", invitedId: { not: null } },
      orderBy: { createdAt: "asc" },
      include: { seats: { where: { seat: 0 }, select: { user: { select: USER_FIELDS } } } },
    });
    return games.flatMap(
      ({ id, invitedId, inviteCode, rules, turnSeconds, rated, seats: [host] }): Addressed[] => {
        if (!invitedId || !inviteCode || !host) return [];
        const terms = { rules: rules as unknown as Rules, turnSeconds, rated };
        const challenger = identityOf(host.user);
        return [[invitedId, { type: "challenge", gameId: id, inviteCode, challenger, ...terms }]];
      },
    );
  }

  async #games(userIds: string[]): Promise<Addressed[]> {
    if (userIds.length === 0) return [];
    const seats = await this.prisma.seat.findMany({
      where: { userId: { in: userIds }, endedAt: null, game: { phase: { not: "waiting" } } },
      select: { userId: true, gameId: true, seat: true },
    });
    return seats.map(({ userId, gameId, seat }) => [
      userId,
      { type: "game_start", gameId, seat: seat as Seat },
    ]);
  }
}
