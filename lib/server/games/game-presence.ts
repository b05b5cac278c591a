import { LRUCache } from "lru-cache";
import type { SeatPresence } from "@/lib/protocol/socket";
import { allowsClaims, deadlineOf, isPlayedOverDays, mustAct, type Seat } from "@/lib/rules";
import type { ConnectedUsers } from "@/lib/server/platform/connected-users";
import { looksLikeId } from "@/lib/server/platform/ids";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import type { GameMeta, StoredGame } from "./stored-game";

/** A program that polls has no open connection, so each request vouches for it this long. */
const REQUEST_LEASE_MS = 30_000;
/** A table with no clock waits this many times as long for someone who has gone. */
const PATIENCE_WITHOUT_A_CLOCK = 10;
const REMEMBERED_VISITS = 50_000;

interface Visit {
  readonly seenAt: number;
  readonly presentUntil: number;
}

export interface PresenceReport {
  readonly connected: readonly string[];
  readonly visits: readonly (readonly [string, Visit])[];
}

/** Who is at which game. Times are in play time, so downtime never counts as absence. */
export class GamePresence {
  readonly #connections = new Map<string, number>();
  readonly #visits = new LRUCache<string, Visit>({ max: REMEMBERED_VISITS });
  #connectedElsewhere: ReadonlySet<string> = new Set();
  readonly #startedAt: number;

  constructor(
    private readonly clock: PlayClock,
    private readonly claimMs: number,
    private readonly online: ConnectedUsers,
  ) {
    this.#startedAt = clock.now();
  }

  /** Notes an open connection, and gives the function that notes its end. */
  arrive(gameId: string, userId: string): () => void {
    const key = keyOf(gameId, userId);
    this.#connections.set(key, (this.#connections.get(key) ?? 0) + 1);
    return () => {
      const remaining = (this.#connections.get(key) ?? 1) - 1;
      if (remaining > 0) this.#connections.set(key, remaining);
      else this.#connections.delete(key);
      this.#visit(key, 0);
    };
  }

  noteRequest(gameId: string, userId: string): void {
    // The id is as the caller sent it, and visits are stored for other processes to read.
    if (looksLikeId(gameId)) this.#visit(keyOf(gameId, userId), REQUEST_LEASE_MS);
  }

  allPresent(game: GameMeta): boolean {
    return game.occupants.every((_, seat) => this.#isPresent(game, seat));
  }

  hasLeft(stored: StoredGame, seat: Seat): boolean {
    const claimAt = this.#claimAt(stored, seat);
    return claimAt !== null && claimAt <= this.clock.now();
  }

  /** Only `forPlayer` tells whether someone is elsewhere on the site, and only until the game ends. */
  presenceOf(stored: StoredGame, seat: Seat, forPlayer: boolean): SeatPresence {
    const connected = this.#isPresent(stored, seat) && !this.hasLeft(stored, seat);
    const claimAt = connected ? null : this.#claimAt(stored, seat);
    const comesInTime = claimAt !== null && claimAt < (deadlineOf(stored.game) ?? Infinity);
    const user = stored.occupants[seat] ?? stored.invited;
    const isOnSite = user !== null && (user.kind === "computer" || this.online.has(user.id));
    return {
      connected,
      online: isOnSite && (connected || (forPlayer && !stored.game.outcome)),
      claimAt: comesInTime ? claimAt + this.clock.downtime : null,
    };
  }

  /** For other processes. A visit says nothing about someone who is connected, or long gone. */
  report(): PresenceReport {
    const since = this.clock.now() - REQUEST_LEASE_MS;
    const visits = [...this.#visits].filter(
      ([key, { seenAt }]) => seenAt > since && !this.#isConnected(key),
    );
    return { connected: [...this.#connections.keys()], visits };
  }

  hearOf(others: readonly PresenceReport[]): void {
    const connected = new Set(others.flatMap((other) => other.connected));
    // A process that dies reports no departures.
    for (const key of this.#connectedElsewhere) if (!connected.has(key)) this.#visit(key, 0);
    this.#connectedElsewhere = connected;
    for (const [key, visit] of others.flatMap((other) => other.visits)) {
      if (visit.seenAt > (this.#visits.peek(key)?.seenAt ?? 0)) this.#visits.set(key, visit);
    }
  }

  #isConnected(key: string): boolean {
    return this.#connections.has(key) || this.#connectedElsewhere.has(key);
  }

  #isPresent({ id, occupants }: GameMeta, seat: Seat): boolean {
    const user = occupants[seat];
    if (!user) return false;
    const key = keyOf(id, user.id);
    if (user.kind === "computer" || this.#isConnected(key)) return true;
    return (this.#visits.get(key)?.presentUntil ?? 0) > this.clock.now();
  }

  /** Absence counts only from when the game began to wait for the player. */
  #claimAt({ id, occupants, game, movedAt }: StoredGame, seat: Seat): number | null {
    const user = occupants[seat];
    if (!user || !allowsClaims(game) || isPlayedOverDays(game) || !mustAct(game, seat)) return null;
    const key = keyOf(id, user.id);
    if (user.kind === "computer" || this.#isConnected(key)) return null;
    const patience =
      game.turnSeconds === null ? PATIENCE_WITHOUT_A_CLOCK * this.claimMs : this.claimMs;
    return Math.max(this.#visits.get(key)?.seenAt ?? this.#startedAt, movedAt) + patience;
  }

  #visit(key: string, leaseMs: number): void {
    const now = this.clock.now();
    this.#visits.set(key, { seenAt: now, presentUntil: now + leaseMs });
  }
}

function keyOf(gameId: string, userId: string): string {
  return `${gameId} ${userId}`;
}
