import { LRUCache } from "lru-cache";
import type { SeatPresence } from "@/lib/protocol/socket";
import { allowsClaims, deadlineOf, isPlayedOverDays, mustAct, type Seat } from "@/lib/rules";
import type { ConnectedUsers } from "@/lib/server/platform/connected-users";
import { onlineKeyOf } from "@/lib/server/platform/connected-users";
import { looksLikeId } from "@/lib/server/platform/ids";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import type { ProcessPresence } from "@/lib/server/platform/process-presence";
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

/** What other processes are told of a player at a game. */
type SharedSeat = Visit | "connected";

/** Who is at which game. Times are in play time, so downtime never counts as absence. */
export class GamePresence {
  readonly #connections = new Map<string, number>();
  readonly #visits = new LRUCache<string, Visit>({ max: REMEMBERED_VISITS });

  readonly #startedAt: number;

  constructor(
    private readonly clock: PlayClock,
    private readonly claimMs: number,
    private readonly online: ConnectedUsers,
    private readonly presence: ProcessPresence,
  ) {
    this.#startedAt = clock.now();
  }

  /** Notes an open connection, and gives the function that notes its end. */
  arrive(gameId: string, userId: string): () => void {
    const key = keyOf(gameId, userId);
    this.#connections.set(key, (this.#connections.get(key) ?? 0) + 1);
    this.presence.put(key, "connected" satisfies SharedSeat);
    return () => {
      const remaining = (this.#connections.get(key) ?? 1) - 1;
      if (remaining > 0) return void this.#connections.set(key, remaining);
      this.#connections.delete(key);
      this.#visit(key, 0);
    };
  }

  noteRequest(gameId: string, userId: string): void {
    const key = keyOf(gameId, userId);
    // The id is as the caller sent it, and visits are stored for other processes to read.
    if (!this.#connections.has(key) && looksLikeId(gameId)) this.#visit(key, REQUEST_LEASE_MS);
  }

  /** What other processes can tell of a game's players. */
  keysOf({ id, occupants, invited }: GameMeta): string[] {
    return [...occupants, invited].flatMap((user) =>
      !user || user.kind === "computer" || this.#connections.has(keyOf(id, user.id))
        ? []
        : [keyOf(id, user.id), onlineKeyOf(user.id)],
    );
  }

  /** Call before deciding anything by who is at a game. */
  async askElsewhere(game: GameMeta): Promise<void> {
    if (this.presence.isShared) await this.presence.read(this.keysOf(game));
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

  #isConnected(key: string): boolean {
    return (
      this.#connections.has(key) ||
      this.presence.liveElsewhere<SharedSeat>(key).includes("connected")
    );
  }

  /** The latest in any process. One that has gone vouches for nobody. */
  #lastVisit(key: string): Visit {
    const elsewhere = this.presence.elsewhere<SharedSeat>(key).map(({ value, goneAt }): Visit => {
      if (value === "connected") return { seenAt: goneAt ?? 0, presentUntil: 0 };
      return goneAt === null ? value : { ...value, presentUntil: 0 };
    });
    const own = this.#visits.get(key) ?? { seenAt: 0, presentUntil: 0 };
    return elsewhere.reduce((latest, each) => (each.seenAt > latest.seenAt ? each : latest), own);
  }

  #isPresent({ id, occupants }: GameMeta, seat: Seat): boolean {
    const user = occupants[seat];
    if (!user) return false;
    const key = keyOf(id, user.id);
    if (user.kind === "computer" || this.#isConnected(key)) return true;
    return this.#lastVisit(key).presentUntil > this.clock.now();
  }

  /** Absence counts only from when the game began to wait for the player. */
  #claimAt({ id, occupants, game, movedAt }: StoredGame, seat: Seat): number | null {
    const user = occupants[seat];
    if (!user || !allowsClaims(game) || isPlayedOverDays(game) || !mustAct(game, seat)) return null;
    const key = keyOf(id, user.id);
    if (user.kind === "computer" || this.#isConnected(key)) return null;
    const patience =
      game.turnSeconds === null ? PATIENCE_WITHOUT_A_CLOCK * this.claimMs : this.claimMs;
    return Math.max(this.#lastVisit(key).seenAt, this.#startedAt, movedAt) + patience;
  }

  #visit(key: string, leaseMs: number): void {
    const now = this.clock.now();
    const visit = { seenAt: now, presentUntil: now + leaseMs };
    this.#visits.set(key, visit);
    this.presence.put(
      key,
      visit,
      Math.max(REQUEST_LEASE_MS, PATIENCE_WITHOUT_A_CLOCK * this.claimMs),
    );
  }
}

function keyOf(gameId: string, userId: string): string {
  return `seat:${gameId}:${userId}`;
}
