import { plainCommand } from "@/lib/protocol/commands";
import { isBot } from "@/lib/protocol/players";
import { presetName } from "@/lib/protocol/rules-input";
import { PRESETS, type PresetName } from "@/lib/rules";
import type { GameMaker } from "@/lib/server/games/game-maker";
import { checkGameQuota } from "@/lib/server/games/quotas";
import { ON_A_CLOCK_OF_MINUTES } from "@/lib/server/games/user-games";
import type { ConnectedUsers } from "@/lib/server/platform/connected-users";
import { type MayMeet, NOT_BANNED, whoMayMeet } from "@/lib/server/platform/contact";
import { type Prisma, type Queries, sql } from "@/lib/server/platform/db/database";
import type { QueuePlace } from "@/lib/server/platform/db/generated/client";
import { type Transaction, transact } from "@/lib/server/platform/db/transaction";
import type { DiskAllowance } from "@/lib/server/platform/disk-allowance";
import { coalesced } from "@/lib/server/platform/jobs";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import { Refused } from "@/lib/server/platform/refused";
import { USER_FIELDS, type User } from "@/lib/server/platform/users";
import { refuseSheltered } from "@/lib/server/transport/callers";
import { requireNoWait } from "./leavers";
import { QUICK_PLAY_TURN_SECONDS } from "./protocol";
import type { LobbyState, QueueStatus } from "./schemas";

/** A socket is asked each second whether it is there. A program must poll or stay connected. */
const SOCKET_LEASE_MS = 5_000;
const REQUEST_LEASE_MS = 15_000;
const LAPSED_KEPT_MS = 60_000;

/** Whoever plays the computer while they wait chooses for themselves when to leave it. */
const ON_THE_CLOCK = {
  endedAt: null,
  game: {
    ...ON_A_CLOCK_OF_MINUTES,
    NOT: { origin: { not: "tournament" }, seats: { some: { user: { kind: "computer" } } } },
  },
} as const;

/** Those who may be paired with each other. */
type Pool = Pick<QueuePlace, "preset" | "isBot">;

export const queueRequest = plainCommand.extend({ rules: presetName.default("classic") });

/** Everyone who is waiting. */
export interface Line {
  readonly places: readonly QueuePlace[];
  readonly mayMeet: MayMeet;
}

const NOBODY: Line = { places: [], mayMeet: () => true };

export interface Joining {
  readonly preset: PresetName;
  readonly busy?: boolean;
  readonly holder?: string;
}

/** Quick Play. A place is a lease, so nobody who has gone stays in line for long. */
export class Queue {
  /** One pairing at a time for each pool, however many join, so that they do not fight for locks. */
  readonly #pairings = new Map<string, () => Promise<unknown>>();
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly maker: GameMaker,
    private readonly online: ConnectedUsers,
    private readonly disk: DiskAllowance,
    private readonly announceChange: () => void,
  ) {}

  async join(user: User, { preset, busy = false, holder }: Joining): Promise<QueueStatus> {
    refuseSheltered(user);
    await this.disk.requireRoom(this.disk.addressOf(user.id));
    await checkGameQuota(this.prisma, [user.id], 1);
    const now = this.clock();
    await requireNoWait(this.prisma, user.id, now);
    const leaseUntil = now + (holder ? SOCKET_LEASE_MS : REQUEST_LEASE_MS);
    const place = { preset, busy, holder: holder ?? null, leaseUntil };
    await this.prisma.queuePlace.upsert({
      where: { userId: user.id },
      create: { ...place, userId: user.id, isBot: isBot(user), since: now },
      update: place,
    });
    // A user who was being deleted meanwhile must leave no place behind.
    await this.prisma.queuePlace.deleteMany({
      where: { userId: user.id, user: { kind: "deleted" } },
    });
    await this.#pairAll({ preset, isBot: isBot(user) });
    const status = await this.status(user);
    this.announceChange();
    return status;
  }

  /** With a holder, only the place that it holds is given up. Null names a place taken by HTTP. */
  async leave(userId: string, holder?: string | null): Promise<void> {
    const { count } = await this.prisma.queuePlace.deleteMany({ where: { userId, holder } });
    if (count > 0) this.announceChange();
  }

  /** Asking is a sign of life, so it renews a place taken over HTTP. */
  async status(user: User): Promise<QueueStatus> {
    const userId = user.id;
    await this.#renew("userId", [userId], REQUEST_LEASE_MS);
    // Places first: if a pairing falls between the two reads, its game is seen.
    const line = await this.line();
    const seat = await this.prisma.seat.findFirst({
      where: { userId, ...ON_THE_CLOCK },
      select: { gameId: true },
    });
    if (!seat) return this.statusIn(line, user);
    await this.leave(userId);
    return { ...this.statusIn(NOBODY, user), gameId: seat.gameId };
  }

  places(): Promise<QueuePlace[]> {
    return this.prisma.queuePlace.findMany();
  }

  async line(): Promise<Line> {
    const places = await this.places();
    return {
      places,
      mayMeet: await whoMayMeet(
        this.prisma,
        places.map((place) => place.userId),
      ),
    };
  }

  statusIn({ places, mayMeet }: Line, user: User): QueueStatus {
    const own = places.find((place) => place.userId === user.id);
    const others = this.#live(places).filter(
      (place) =>
        place !== own &&
        place.preset === own?.preset &&
        place.isBot === own.isBot &&
        mayMeet(user.id, place.userId),
    );
    return {
      gameId: null,
      waiting: own !== undefined,
      others: others.length,
      othersOnline: Math.max(this.online.countOthers(user), others.length),
    };
  }

  lobbyAmong(places: readonly QueuePlace[]): LobbyState {
    const waiting: Record<string, number> = {};
    const people = this.#live(places).filter((place) => !place.isBot);
    for (const { preset } of people) waiting[preset] = (waiting[preset] ?? 0) + 1;
    return { online: this.online.people, waiting };
  }

  /** Renews the places of these sockets and of connected programs, and pairs whom it can. */
  async tend(answeringHolders: readonly string[]): Promise<void> {
    const places = await this.places();
    if (places.length === 0) return;
    const connected = places.map((place) => place.userId).filter((id) => this.online.isHere(id));
    await this.#renew("holder", answeringHolders, SOCKET_LEASE_MS);
    await this.#renew("userId", connected, REQUEST_LEASE_MS);
    const leaseUntil = { lt: this.clock() - LAPSED_KEPT_MS };
    await this.prisma.queuePlace.deleteMany({ where: { leaseUntil } });
    const pools = new Map(places.map((place) => [`${place.preset} ${place.isBot}`, place]));
    for (const pool of pools.values()) await this.#pairAll(pool);
  }

  #live(places: readonly QueuePlace[]): QueuePlace[] {
    return places.filter((place) => place.leaseUntil > this.clock());
  }

  /** By user, it renews places taken over HTTP. A locked place is being paired, so none is waited for. */
  async #renew(by: "holder" | "userId", ids: readonly string[], leaseMs: number): Promise<void> {
    const chosen = by === "holder" ? sql`holder` : sql`holder IS NULL AND "userId"`;
    await this.prisma.$executeRaw`
      UPDATE "QueuePlace" SET "leaseUntil" = ${this.clock() + leaseMs}::float8
      WHERE "userId" IN (
        SELECT "userId" FROM "QueuePlace" WHERE ${chosen} = ANY (${ids}::text[]) FOR UPDATE SKIP LOCKED)`;
  }

  #pairAll({ preset, isBot }: Pool): Promise<unknown> {
    const key = `${preset} ${isBot}`;
    const pairing =
      this.#pairings.get(key) ?? coalesced(() => this.#pairUntilNoneLeft({ preset, isBot }));
    this.#pairings.set(key, pairing);
    return pairing();
  }

  async #pairUntilNoneLeft(pool: Pool): Promise<void> {
    for (let pair = await this.#nextTwo(pool); pair; pair = await this.#nextTwo(pool)) {
      const players = pair;
      const paired = await transact(this.prisma, (transaction) =>
        this.#pair(transaction, pool, players),
      )
        // One of the two has just been deleted, and is left out of the next choice.
        .catch((error: unknown) => (error instanceof Refused ? false : Promise.reject(error)));
      if (paired) this.announceChange();
    }
  }

  async #nextTwo(
    pool: Pool,
    queries: Queries = this.prisma,
    among?: string[],
  ): Promise<User[] | null> {
    // The whole line is read only if the first two cannot meet.
    for (const take of [2, undefined]) {
      const places = await queries.queuePlace.findMany({
        where: {
          ...pool,
          userId: among && { in: among },
          busy: false,
          leaseUntil: { gt: this.clock() },
          user: { kind: { not: "deleted" }, seats: { none: ON_THE_CLOCK }, ...NOT_BANNED },
        },
        orderBy: [{ since: "asc" }, { userId: "asc" }],
        take,
        select: { user: { select: USER_FIELDS } },
      });
      const pair = await firstToMeet(
        queries,
        places.map((place) => place.user),
      );
      if (pair || places.length < 2) return pair;
    }
    return null;
  }

  /** In one transaction, both places go and the game appears. False if either is no longer free. */
  async #pair(transaction: Transaction, pool: Pool, chosen: User[]): Promise<boolean> {
    const { queries } = transaction;
    const ids = chosen.map((user) => user.id);
    // Locked first and read again, so that a pairing which has just committed is seen.
    await lockUsers(queries, ids);
    await queries.$queryRaw`
      SELECT 1 FROM "QueuePlace" WHERE "userId" = ANY (${ids}::text[]) ORDER BY "userId" FOR UPDATE`;
    const players = await this.#nextTwo(pool, queries, ids);
    if (!players) return false;
    await queries.queuePlace.deleteMany({ where: { userId: { in: ids } } });
    const draft = await this.maker.draft({
      origin: "quick_play",
      occupants: players,
      rules: PRESETS[pool.preset as PresetName],
      turnSeconds: QUICK_PLAY_TURN_SECONDS,
      first: "random",
      listed: true,
      rated: true,
      allPresent: true,
    });
    await this.maker.create(transaction, [{ draft }]);
    return true;
  }
}

async function firstToMeet(queries: Queries, users: readonly User[]): Promise<User[] | null> {
  const mayMeet = await whoMayMeet(
    queries,
    users.map((user) => user.id),
  );
  for (const first of users) {
    const second = users.find((user) => user !== first && mayMeet(first.id, user.id));
    if (second) return [first, second];
  }
  return null;
}
