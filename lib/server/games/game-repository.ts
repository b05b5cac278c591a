import { NO_NOTES } from "@/lib/protocol/view";
import { deadlineOf, modeOf, mustAct, type Seat, seatsIn } from "@/lib/rules";
import { Batcher, batchedLookup } from "@/lib/server/platform/db/batcher";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import { URGENT } from "@/lib/server/platform/db/database";
import type { RematchRole } from "@/lib/server/platform/db/generated/enums";
import { type Transaction, transact } from "@/lib/server/platform/db/transaction";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import { type Append, appendEach, type ProgressColumns } from "./append";
import type { Reading } from "./game-rows";
import { insertGames, readGames } from "./game-rows";
import type { GameHooks } from "./hooks";
import { seatRowsAfter } from "./seat-rows";
import type { Logged } from "./stored-game";
import {
  computerToMove,
  entriesAfter,
  livePlayersIn,
  type StoredGame,
  seatToPlaceFor,
  storedGameOf,
  withEntry,
} from "./stored-game";

/** Writes that stand or fall with an event. */
export interface TransactionalEffect {
  /** The users who must not be deleted, or begin another game, meanwhile. */
  readonly locks: readonly string[];
  /** Any number of joinings share one transaction, and the first one's `write` is given all their games. */
  readonly isJoining?: true;
  write(transaction: Transaction, games: readonly StoredGame[]): Promise<unknown>;
}

export interface VersionColumns {
  readonly id: string;
  readonly version: number;
  readonly revision: number;
}

interface EffectfulAppend {
  readonly append: Append;
  readonly next: StoredGame;
  readonly effect: TransactionalEffect;
}

export interface NewGame {
  readonly draft: StoredGame;
  /** Whose room on the disk it takes, if not its players'. */
  readonly askedBy?: readonly string[];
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
  readonly #joinings = new Batcher((items: readonly EffectfulAppend[]) =>
    this.#appendWithEffect(items),
  );
  readonly #readings = new Batcher((readings: readonly Reading[]) =>
    readGames(this.prisma, readings),
  );
  readonly versionOf = batchedLookup(
    ({ id }: VersionColumns) => id,
    (ids) => this.versionsOf(ids),
  );

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly hooks: GameHooks,
    private readonly computerPauseMs: number,
  ) {}

  /** Reads a game. Given an earlier copy, it reads only the events which that lacks. */
  async load(id: string, earlier?: StoredGame): Promise<StoredGame | null> {
    const row = await this.#readings.add({ id, known: earlier?.game.version ?? 0 });
    if (!row) return null;
    let logged: Logged | undefined = earlier;
    for (const entry of row.entries ?? [])
      logged = withEntry(logged, { ...entry, at: entry.at ?? undefined });
    if (!logged) return null;
    const occupants = seatsIn(logged.game).map((seat) => row.seated?.[seat] ?? null);
    let notes = NO_NOTES;
    for (const hook of this.hooks.for({ ...row, occupants }).filter((each) => each.notes))
      notes = { ...notes, ...(await hook.notes?.({ ...row, occupants })) };
    const series = row.series.length > 0 ? row.series : null;
    return storedGameOf({ ...row, occupants, series, notes }, logged, row.movedAt);
  }

  versionsOf(ids: readonly string[]): Promise<VersionColumns[]> {
    return this.prisma.$queryRaw<VersionColumns[]>`${URGENT}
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

  insert(queries: Queries, games: readonly NewGame[]): Promise<void> {
    const rows = games.map(({ draft, creationKey, tournamentId }) => {
      const { id, game, occupants, origin, listed, rated, paced, inviteCode, revision, askedIds } =
        draft;
      return {
        id,
        origin,
        listed,
        rated,
        paced,
        inviteCode,
        revision,
        askedIds,
        creationKey,
        tournamentId,
        ...this.#progressColumns(draft),
        rules: game.rules,
        mode: modeOf(game.rules),
        turnSeconds: game.turnSeconds,
        invitedId: draft.invited?.id,
        series: draft.series ?? [],
        createdAt: new Date(this.clock()),
        seats: occupants.flatMap((user, seat) => (user ? { seat, userId: user.id } : [])),
        events: entriesAfter(draft, 0).map(({ event }) => event),
      };
    });
    return insertGames(queries, rows);
  }

  /** Stores the last entry of `next`. False means that the game had moved on, and nothing did. */
  append(next: StoredGame, effect: TransactionalEffect | null): Promise<boolean> {
    const entry = next.lastEntry;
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
    const item = { append, next, effect };
    return effect.isJoining
      ? this.#joinings.add(item)
      : this.#appendWithEffect([item]).then(([isStored]) => isStored === true);
  }

  #appendWithEffect(items: readonly EffectfulAppend[]): Promise<boolean[]> {
    return transact(this.prisma, async (transaction) => {
      const locks = items.flatMap(({ effect }) => effect.locks);
      if (locks.length > 0) await lockUsers(transaction.queries, locks);
      const areStored = await appendEach(
        transaction.queries,
        items.map(({ append }) => append),
      );
      const stored = items.filter((_, index) => areStored[index]);
      await stored[0]?.effect.write(
        transaction,
        stored.map(({ next }) => next),
      );
      return areStored;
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

/** Marks games as changed outside their logs, so that every cache reads them again. */
export async function reviseGames(
  queries: Queries,
  games: readonly { readonly id: string }[],
): Promise<void> {
  if (games.length === 0) return;
  await queries.game.updateMany({
    where: { id: { in: games.map(({ id }) => id) } },
    data: { revision: { increment: 1 } },
  });
}

/** Takes games off the public lists, and gives how many there are. */
export async function unlistGames(
  queries: Queries,
  where: { id: string } | { tournamentId: string },
): Promise<number> {
  const data = { listed: false, revision: { increment: 1 } };
  return (await queries.game.updateMany({ where, data })).count;
}

/** The ids of games that were made already, by their creation keys. */
export async function gamesCreatedUnder(
  queries: Queries,
  keys: readonly string[],
): Promise<Map<string | undefined, string>> {
  if (keys.length === 0) return new Map();
  const rows = await queries.$queryRaw<{ id: string; creationKey: string }[]>`
    SELECT id, "creationKey" FROM "Game" WHERE "creationKey" = ANY (${keys}::text[])`;
  return new Map(rows.map(({ id, creationKey }) => [creationKey, id]));
}
