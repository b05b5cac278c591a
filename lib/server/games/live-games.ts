import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { Refused } from "../refused";
import { looksLikeId } from "../site/ids";
import { Turns } from "../site/turns";
import type { GameStore, Stamp } from "./game-store";
import type { StoredGame } from "./stored-game";

const CACHED_GAMES = 5_000;
/** A finished game is wanted for a little while, for its rematch and its review. */
const FINISHED_GAME_MS = 30_000;

/**
 * The games this process has in hand. A cached game can be behind the database, when another
 * process has moved it or a commit's answer was lost. "changed" tells of each newer state.
 */
export class LiveGames extends EventEmitter<{ changed: [stored: StoredGame] }> {
  readonly #cache = new LRUCache<string, StoredGame>({
    max: CACHED_GAMES,
    ttl: FINISHED_GAME_MS,
    ttlAutopurge: true,
  });
  readonly #turns = new Turns();

  constructor(private readonly store: GameStore) {
    super();
  }

  /** Runs work on one game after all the earlier work on it. Call the methods below inside it. */
  inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    return this.#turns.take(id, work);
  }

  /** Good enough to try a command on, since the database checks the version. */
  async likely(id: string): Promise<StoredGame> {
    return this.#cache.get(id) ?? this.#load(id);
  }

  /** Checked against the database. It is the cached object itself if that was up to date. */
  async current(id: string): Promise<StoredGame> {
    const cached = this.#cache.get(id);
    if (!cached) return this.#load(id);
    const [stamp] = await this.store.stamps([id]);
    return stamp && matches(cached, stamp) ? cached : this.#load(id, cached);
  }

  /** Takes in a state that the database has committed. */
  adopt(stored: StoredGame): void {
    this.#cache.set(stored.id, stored, { ttl: stored.game.outcome ? FINISHED_GAME_MS : 0 });
    this.emit("changed", stored);
  }

  idle(): Promise<void> {
    return this.#turns.idle();
  }

  async #load(id: string, earlier?: StoredGame): Promise<StoredGame> {
    const stored = looksLikeId(id) ? await this.store.load(id, earlier) : null;
    if (!stored) throw new Refused("unknown_game", "There is no such game.");
    this.adopt(stored);
    return stored;
  }
}

export function matches(stored: StoredGame, stamp: Stamp): boolean {
  return stored.game.version === stamp.version && stored.revision === stamp.revision;
}
