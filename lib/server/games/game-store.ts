import {
  deadlineOf,
  forEachSeat,
  type GameEvent,
  modeOf,
  mustAct,
  SEATS,
  type Seat,
} from "@/lib/rules";
import { holdUsers } from "../auth/hold-users";
import { USER_FIELDS } from "../auth/user";
import { asJson, type Prisma, type Queries } from "../db/database";
import type { RematchRole } from "../db/generated/enums";
import { ratingNotes } from "../ratings/ratings";
import type { Clock } from "../site/play-clock";
import { type Append, AppendQueue, appendAll, type Standing } from "./append";
import { lessonsFor } from "./lessons";
import { seatRowsAfter } from "./seat-rows";
import { computerToMove, foldLog, type LogEntry, type StoredGame } from "./stored-game";

/** Writes that stand or fall with an event, such as the ratings of the game that it ends. */
export interface Consequence {
  /** The users who must not be deleted, or begin another game, meanwhile. */
  readonly holds: readonly string[];
  write(queries: Queries): Promise<unknown>;
}

export interface Stamp {
  readonly id: string;
  readonly version: number;
  readonly revision: number;
}

export function seatBit(seat: number): number {
  return 1 << seat;
}

/** Reads and writes games' logs. */
export class GameStore {
  readonly #queue: AppendQueue;

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly computerPauseMs: number,
  ) {
    this.#queue = new AppendQueue(prisma);
  }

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
        omit: { fleet: true, shots: true },
        include: { user: { select: USER_FIELDS } },
      }),
      this.prisma.event.findMany({
        where: { gameId: id, version: { gt: known.length, lte: row.version } },
        orderBy: { version: "asc" },
        select: { data: true, commandKey: true },
      }),
    ]);
    const later = events.map(
      ({ data, commandKey }): LogEntry => ({ event: data as unknown as GameEvent, commandKey }),
    );
    return foldLog({
      id,
      occupants: forEachSeat((seat) => seats.find((taken) => taken.seat === seat)?.user ?? null),
      origin: row.origin,
      inviteCode: row.inviteCode,
      invited: row.invited,
      listed: row.listed,
      rated: row.rated,
      ratings: row.rated ? await ratingNotes(this.prisma, row.mode, seats) : null,
      paced: row.paced,
      series: row.series.length > 0 ? forEachSeat((seat) => row.series[seat] ?? 0) : null,
      revision: row.revision,
      lessons: earlier?.lessons ?? row.lessons,
      movedAt: row.movedAt,
      entries: [...known, ...later],
    });
  }

  stamps(ids: readonly string[]): Promise<Stamp[]> {
    return this.prisma.$queryRaw<Stamp[]>`
      SELECT id, version, revision FROM "Game" WHERE id = ANY (${ids}::text[])`;
  }

  async isOver(id: string): Promise<boolean> {
    return (await this.prisma.game.count({ where: { id, phase: "over" } })) > 0;
  }

  async gamesWithRematchOffer(userId: string, roles: RematchRole[]): Promise<string[]> {
    const where = { userId, rematch: { in: roles } };
    const seats = await this.prisma.seat.findMany({ where, select: { gameId: true } });
    return seats.map((seat) => seat.gameId);
  }

  async insert(queries: Queries, stored: StoredGame, creationKey?: string): Promise<void> {
    const { id, game, occupants, entries } = stored;
    await queries.game.create({
      select: { id: true },
      data: {
        id,
        ...this.#standing(stored),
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
        creationKey,
        lessons: await lessonsFor(queries, stored),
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
  append(next: StoredGame, entry: LogEntry, consequence: Consequence | null): Promise<boolean> {
    const append: Append = {
      gameId: next.id,
      revision: next.revision,
      commandKey: entry.commandKey,
      data: entry.event,
      seats: seatRowsAfter(entry.event, next, this.clock()),
      ...this.#standing(next),
    };
    if (!consequence) return this.#queue.add(append);
    return this.prisma.$transaction(async (queries) => {
      if (consequence.holds.length > 0) await holdUsers(queries, consequence.holds);
      const stored = await appendAll(queries, [append]);
      if (stored.length === 0) return false;
      await consequence.write(queries);
      return true;
    });
  }

  /** When the server must next act on a game, in play time. */
  wakeTime(stored: StoredGame): number | null {
    if (!computerToMove(stored)) return deadlineOf(stored.game);
    return stored.movedAt + (stored.paced ? this.computerPauseMs : 0);
  }

  #standing(stored: StoredGame): Standing {
    const { game, movedAt } = stored;
    const awaiting = SEATS.filter((seat) => mustAct(game, seat)).reduce(
      (bits: number, seat: Seat) => bits | seatBit(seat),
      0,
    );
    const wakeAt = this.wakeTime(stored);
    return { version: game.version, phase: game.phase, awaiting, wakeAt, movedAt };
  }
}
