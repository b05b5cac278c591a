import { NO_NOTES } from "@/lib/protocol/view";
import type { GameEvent } from "@/lib/rules";
import { deadlineOf, modeOf, mustAct, type Seat, seatsIn } from "@/lib/rules";
import { Batcher } from "@/lib/server/platform/db/batcher";
import { asJson, fromJson, type Prisma, type Queries } from "@/lib/server/platform/db/database";
import type { RematchRole } from "@/lib/server/platform/db/generated/enums";
import { type Transaction, transact } from "@/lib/server/platform/db/transaction";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import { USER_FIELDS } from "@/lib/server/platform/users";
import { type Append, appendAll, appendEach, type ProgressColumns } from "./append";
import type { GameHooks } from "./hooks";
import { seatRowsAfter } from "./seat-rows";
import {
  computerToMove,
  foldLog,
  type LogEntry,
  livePlayersIn,
  type StoredGame,
  seatToPlaceFor,
} from "./stored-game";

/** Writes that stand or fall with an event. */
export interface TransactionalEffect {
  /** The users who must not be deleted, or begin another game, meanwhile. */
  readonly locks: readonly string[];
  write(transaction: Transaction): Promise<unknown>;
}

export interface VersionColumns {
  readonly id: string;
  readonly version: number;
  readonly revision: number;
}

/** What a game can be found by, apart from its id. */
export interface GameKeys {
  /** With this, the same request can later be recognised. */
  readonly creationKey?: string;
  readonly tournamentId?: string;
}

export function seatBit(seat: number): number {
  return 1 << seat;
}

/** Reads and writes games' logs. */
export class GameRepository {
  readonly #queue = new Batcher((appends: readonly Append[]) => appendEach(this.prisma, appends));

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly hooks: GameHooks,
    private readonly computerPauseMs: number,
  ) {}

  /** Reads a game. Given an earlier copy, it reads only the events which that lacks. */
  async load(id: string, earlier?: StoredGame): Promise<StoredGame | null> {
    const row = await this.prisma.game.findUnique({
      where: { id },
      include: { invited: { select: USER_FIELDS } },
    });
    if (!row) return null;
    // Read after the row, so that they are at least as new as its version.
    const known = earlier?.entries ?? [];
    const [seats, events] = await Promise.all([
      this.prisma.seat.findMany({
        where: { gameId: id },
        select: { seat: true, user: { select: USER_FIELDS } },
      }),
      this.prisma.event.findMany({
        where: { gameId: id, version: { gt: known.length, lte: row.version } },
        orderBy: { version: "asc" },
        select: { data: true, commandKey: true, at: true },
      }),
    ]);
    const later = events.map(
      ({ data, commandKey, at }): LogEntry => ({
        event: fromJson<GameEvent>(data),
        commandKey,
        at: at ?? undefined,
      }),
    );
    const entries = [...known, ...later];
    const occupants = Array.from(
      { length: seatCountAfter(entries) },
      (_, seat) => seats.find((taken) => taken.seat === seat)?.user ?? null,
    );
    let notes = NO_NOTES;
    for (const hook of this.hooks.for({ ...row, occupants }))
      notes = { ...notes, ...(await hook.notes?.({ ...row, occupants })) };
    return foldLog({
      id,
      occupants,
      origin: row.origin,
      inviteCode: row.inviteCode,
      invited: row.invited,
      askedIds: row.askedIds,
      listed: row.listed,
      rated: row.rated,
      notes,
      paced: row.paced,
      series: row.series.length > 0 ? row.series : null,
      revision: row.revision,

      movedAt: row.movedAt,
      entries,
    });
  }

  versionsOf(ids: readonly string[]): Promise<VersionColumns[]> {
    return this.prisma.$queryRaw<VersionColumns[]>`
      SELECT id, version, revision FROM "Game" WHERE id = ANY (${ids}::text[])`;
  }

  async isOver(id: string): Promise<boolean> {
    return (await this.prisma.game.count({ where: { id, phase: "over" } })) > 0;
  }

  get appendsWaiting(): number {
    return this.#queue.length;
  }

  async countUnfinished(): Promise<Record<string, number>> {
    const counts = { waiting: 0, placing: 0, battle: 0 };
    const where = { phase: { in: Object.keys(counts) } };
    const rows = await this.prisma.game.groupBy({ by: ["phase"], where, _count: true });
    return { ...counts, ...Object.fromEntries(rows.map((row) => [row.phase, row._count])) };
  }

  async gamesWithRematchOffer(
    userId: string,
    roles: RematchRole[],
    opponentId?: string,
  ): Promise<string[]> {
    const game = opponentId ? { seats: { some: { userId: opponentId } } } : undefined;
    const where = { userId, rematch: { in: roles }, game };
    const seats = await this.prisma.seat.findMany({ where, select: { gameId: true } });
    return seats.map((seat) => seat.gameId);
  }

  async insert(queries: Queries, stored: StoredGame, keys: GameKeys): Promise<void> {
    const { id, game, occupants, entries } = stored;
    await queries.game.create({
      select: { id: true },
      data: {
        id,
        ...this.#progressColumns(stored),
        rules: asJson(game.rules),
        mode: modeOf(game.rules),
        turnSeconds: game.turnSeconds,
        origin: stored.origin,
        listed: stored.listed,
        rated: stored.rated,
        invitedId: stored.invited?.id,
        paced: stored.paced,
        series: [...(stored.series ?? [])],
        inviteCode: stored.inviteCode,
        ...keys,
        createdAt: new Date(this.clock()),
      },
    });
    await queries.seat.createMany({
      data: occupants.flatMap((user, seat) => (user ? { gameId: id, seat, userId: user.id } : [])),
    });
    await queries.event.createMany({
      data: entries.map(({ event }, index) => ({
        gameId: id,
        version: index + 1,
        data: asJson(event),
      })),
    });
  }

  /** Stores the last entry of `next`. False means that the game had moved on, and nothing did. */
  append(next: StoredGame, entry: LogEntry, effect: TransactionalEffect | null): Promise<boolean> {
    const append: Append = {
      gameId: next.id,
      revision: next.revision,
      commandKey: entry.commandKey,
      data: entry.event,
      at: entry.at,
      seats: seatRowsAfter(entry.event, next, this.clock()),
      ...this.#progressColumns(next),
    };
    if (!effect) return this.#queue.add(append);
    return transact(this.prisma, async (transaction) => {
      const { queries } = transaction;
      if (effect.locks.length > 0) await lockUsers(queries, effect.locks);
      const stored = await appendAll(queries, [append]);
      if (stored.length === 0) return false;
      await effect.write(transaction);
      return true;
    });
  }

  /** When the server must next act on a game, in play time. */
  wakeTime(stored: StoredGame): number | null {
    if (seatToPlaceFor(stored) !== undefined) return stored.movedAt;
    if (!computerToMove(stored)) return deadlineOf(stored.game);
    // The pause is for people to follow a move by, and computers that are left alone need none.
    const isPaced = stored.paced && livePlayersIn(stored).length > 0;
    return stored.movedAt + (isPaced ? this.computerPauseMs : 0);
  }

  #progressColumns(stored: StoredGame): ProgressColumns {
    const { game, movedAt } = stored;
    const awaiting = seatsIn(game)
      .filter((seat) => mustAct(game, seat))
      .reduce((bits: number, seat: Seat) => bits | seatBit(seat), 0);
    const wakeAt = this.wakeTime(stored);
    return { version: game.version, phase: game.phase, awaiting, wakeAt, movedAt };
  }
}

function seatCountAfter(entries: readonly LogEntry[]): number {
  const counts = entries.flatMap(({ event }) =>
    event.type === "created" || event.type === "reseated" ? (event.seats ?? 2) : [],
  );
  return counts.at(-1) ?? 2;
}

/** Adds someone to those who are asked to a table, or takes them off. */
export async function setAsked(
  queries: Queries,
  id: string,
  userId: string,
  isAsked: boolean,
): Promise<void> {
  await queries.$executeRaw`
    UPDATE "Game" SET revision = revision + 1,
      "askedIds" = array_remove("askedIds", ${userId}::text) || ${isAsked ? [userId] : []}::text[]
    WHERE id = ${id}`;
}

/** Marks a game as changed outside its log, so that every cache reads it again. */
export async function reviseGame(queries: Queries, id: string): Promise<void> {
  await queries.game.updateMany({ where: { id }, data: { revision: { increment: 1 } } });
}

/** Takes games off the public lists, and gives how many there are. */
export async function unlistGames(
  queries: Queries,
  where: { id: string } | { tournamentId: string },
): Promise<number> {
  const data = { listed: false, revision: { increment: 1 } };
  return (await queries.game.updateMany({ where, data })).count;
}

export async function gameCreatedUnder(
  queries: Queries,
  creationKey: string,
): Promise<string | undefined> {
  return (await queries.game.findUnique({ where: { creationKey }, select: { id: true } }))?.id;
}
