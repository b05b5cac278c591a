import { LRUCache } from "lru-cache";
import type { SeatPresence } from "@/lib/protocol/socket";
import { deadlineOf, mustAct, SEATS, type Seat } from "@/lib/rules";
import type { PlayClock } from "../site/play-clock";
import type { Particulars, StoredGame } from "./stored-game";

/** A program that polls has no open connection, so each request vouches for it this long. */
const REQUEST_LEASE_MS = 30_000;
const REMEMBERED_VISITS = 50_000;

interface Visit {
  readonly seenAt: number;
  readonly presentUntil: number;
}

/** Who is at which game. Times are in play time, so downtime never counts as absence. */
export class Attendance {
  readonly #connections = new Map<string, number>();
  readonly #visits = new LRUCache<string, Visit>({ max: REMEMBERED_VISITS });
  readonly #startedAt: number;

  constructor(
    private readonly clock: PlayClock,
    private readonly claimMs: number,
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
    this.#visit(keyOf(gameId, userId), REQUEST_LEASE_MS);
  }

  bothPresent(game: Particulars): boolean {
    return SEATS.every((seat) => this.#isPresent(game, seat));
  }

  hasLeft(stored: StoredGame, seat: Seat): boolean {
    const claimAt = this.#claimAt(stored, seat);
    return claimAt !== null && claimAt <= this.clock.now();
  }

  presenceOf(stored: StoredGame, seat: Seat): SeatPresence {
    const connected = this.#isPresent(stored, seat) && !this.hasLeft(stored, seat);
    const claimAt = connected ? null : this.#claimAt(stored, seat);
    return { connected, claimAt: claimAt === null ? null : claimAt + this.clock.downtime };
  }

  #isPresent({ id, occupants }: Particulars, seat: Seat): boolean {
    const user = occupants[seat];
    if (!user) return false;
    const key = keyOf(id, user.id);
    if (user.kind === "computer" || this.#connections.has(key)) return true;
    return (this.#visits.get(key)?.presentUntil ?? 0) > this.clock.now();
  }

  /** Absence counts only from when the game began to wait for the player. */
  #claimAt({ id, occupants, game, movedAt }: StoredGame, seat: Seat): number | null {
    const user = occupants[seat];
    if (!user || deadlineOf(game) === null || !mustAct(game, seat)) return null;
    const key = keyOf(id, user.id);
    if (user.kind === "computer" || this.#connections.has(key)) return null;
    return Math.max(this.#visits.get(key)?.seenAt ?? this.#startedAt, movedAt) + this.claimMs;
  }

  #visit(key: string, leaseMs: number): void {
    const now = this.clock.now();
    this.#visits.set(key, { seenAt: now, presentUntil: now + leaseMs });
  }
}

function keyOf(gameId: string, userId: string): string {
  return `${gameId} ${userId}`;
}
