import { EventEmitter } from "node:events";
import type { LobbyState, QueueStatus } from "@/lib/protocol/lobby";
import { isBot, type PresetName } from "@/lib/rules";
import { USER_FIELDS, type User } from "../auth/user";
import type { Prisma, Queries } from "../db/database";
import type { QueuePlace } from "../db/generated/client";
import type { GameMaker } from "../games/game-maker";
import type { Clock } from "../site/play-clock";
import type { Online } from "./online";

/** A socket is asked each second whether it is there. A program must poll or stay connected. */
const SOCKET_LEASE_MS = 5_000;
const REQUEST_LEASE_MS = 15_000;
const LAPSED_KEPT_MS = 60_000;

/** A game against a person, with its clock running. */
const ON_THE_CLOCK = {
  endedAt: null,
  game: { wakeAt: { not: null }, seats: { none: { user: { kind: "computer" } } } },
} as const;

/** Those who may be paired with each other. */
type Pool = Pick<QueuePlace, "preset" | "isBot">;

export interface Joining {
  readonly preset: PresetName;
  readonly busy?: boolean;
  readonly holder?: string;
}

/** Quick Play. A place is a lease, so nobody who has gone stays in line for long. */
export class Queue extends EventEmitter<{ changed: []; paired: [] }> {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly maker: GameMaker,
    private readonly online: Online,
  ) {
    super();
  }

  async join(user: User, { preset, busy = false, holder }: Joining): Promise<QueueStatus> {
    const now = this.clock();
    const leaseUntil = now + (holder ? SOCKET_LEASE_MS : REQUEST_LEASE_MS);
    const place = { preset, busy, holder: holder ?? null, leaseUntil };
    await this.prisma.queuePlace.upsert({
      where: { userId: user.id },
      create: { ...place, userId: user.id, isBot: isBot(user), since: now },
      update: place,
    });
    await this.#pairAll({ preset, isBot: isBot(user) });
    const status = await this.status(user);
    this.emit("changed");
    return status;
  }

  /** With a holder, only the place that it holds is given up. Null names a place taken by HTTP. */
  async leave(userId: string, holder?: string | null): Promise<void> {
    const { count } = await this.prisma.queuePlace.deleteMany({ where: { userId, holder } });
    if (count > 0) this.emit("changed");
  }

  /** Asking is a sign of life, so it renews a place taken over HTTP. */
  async status(user: User): Promise<QueueStatus> {
    const userId = user.id;
    await this.#renew({ userId, holder: null }, REQUEST_LEASE_MS);
    // Places first: if a pairing falls between the two reads, its game is seen.
    const places = await this.places();
    const seat = await this.prisma.seat.findFirst({
      where: { userId, ...ON_THE_CLOCK },
      select: { gameId: true },
    });
    if (!seat) return this.statusAmong(places, user);
    await this.leave(userId);
    return { ...this.statusAmong([], user), gameId: seat.gameId };
  }

  places(): Promise<QueuePlace[]> {
    return this.prisma.queuePlace.findMany();
  }

  statusAmong(places: readonly QueuePlace[], user: User): QueueStatus {
    const own = places.find((place) => place.userId === user.id);
    const others = this.#live(places).filter(
      (place) => place !== own && place.preset === own?.preset && place.isBot === own.isBot,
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
    const connected = places.map((place) => place.userId).filter((id) => this.online.has(id));
    await this.#renew({ holder: { in: [...answeringHolders] } }, SOCKET_LEASE_MS);
    await this.#renew({ holder: null, userId: { in: connected } }, REQUEST_LEASE_MS);
    const leaseUntil = { lt: this.clock() - LAPSED_KEPT_MS };
    await this.prisma.queuePlace.deleteMany({ where: { leaseUntil } });
    const pools = new Map(places.map((place) => [`${place.preset} ${place.isBot}`, place]));
    for (const pool of pools.values()) await this.#pairAll(pool);
  }

  #live(places: readonly QueuePlace[]): QueuePlace[] {
    return places.filter((place) => place.leaseUntil > this.clock());
  }

  async #renew(where: object, leaseMs: number): Promise<void> {
    const data = { leaseUntil: this.clock() + leaseMs };
    await this.prisma.queuePlace.updateMany({ where, data });
  }

  async #pairAll(pool: Pool): Promise<void> {
    while (await this.prisma.$transaction((queries) => this.#pairTwo(queries, pool))) {
      this.emit("paired");
      this.emit("changed");
    }
  }

  /** In one transaction, both places go and the game appears. */
  async #pairTwo(queries: Queries, pool: Pool): Promise<boolean> {
    // Locked first and read after, so that a pairing which has just committed is seen.
    const locked = await queries.$queryRaw<{ userId: string }[]>`
      SELECT "userId" FROM "QueuePlace" WHERE preset = ${pool.preset} AND "isBot" = ${pool.isBot}
      ORDER BY "userId" FOR UPDATE`;
    if (locked.length < 2) return false;
    const [first, second] = await queries.queuePlace.findMany({
      where: {
        userId: { in: locked.map((place) => place.userId) },
        busy: false,
        leaseUntil: { gt: this.clock() },
        user: { seats: { none: ON_THE_CLOCK } },
      },
      orderBy: { since: "asc" },
      take: 2,
      select: { user: { select: USER_FIELDS } },
    });
    if (!first || !second) return false;
    await queries.queuePlace.deleteMany({
      where: { userId: { in: [first.user.id, second.user.id] } },
    });
    await this.maker.pair(queries, [first.user, second.user], pool.preset as PresetName);
    return true;
  }
}
