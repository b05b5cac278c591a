import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { isPlayedOverDays } from "@/lib/rules";
import { looksLikeId } from "@/lib/server/platform/ids";
import { KeyedQueue } from "@/lib/server/platform/keyed-queue";
import { refused } from "@/lib/server/platform/refused";
import type { GameRepository, VersionColumns } from "./game-repository";
import type { StoredGame } from "./stored-game";

const CACHED_GAMES = 5_000;
/** A game that is over, or waits for days, is wanted only by those who have just looked at it. */
const QUIET_GAME_MS = 30_000;

/**
 * The games this process has in hand. A cached game can be behind the database, when another
 * process has moved it or a commit's answer was lost. "changed" tells of each newer state.
 */
export class LiveGames extends EventEmitter<{ changed: [stored: StoredGame] }> {
  readonly #cache = new LRUCache<string, StoredGame>({
    max: CACHED_GAMES,
    ttl: QUIET_GAME_MS,
    ttlAutopurge: true,
  });
  readonly #byGame = new KeyedQueue();

  constructor(private readonly repository: GameRepository) {
    super();
  }

  /** Runs work on one game after all the earlier work on it. Call the methods below inside it. */
  inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    return this.#byGame.take(id, work);
  }

  /** Good enough to try a command on, since the database checks the version. */
  async cached(id: string): Promise<StoredGame> {
    return this.#cache.get(id) ?? this.#load(id);
  }

  /** Checked against the database. It is the cached object itself if that was up to date. */
  async current(id: string): Promise<StoredGame> {
    const cached = this.#cache.get(id);
    if (!cached) return this.#load(id);
    const versions = await this.repository.versionOf(id);
    return versions && matches(cached, versions) ? cached : this.#load(id, cached);
  }

  /** Takes in a state that the database has committed. */
  adopt(stored: StoredGame): void {
    const isQuiet = stored.game.outcome !== null || isPlayedOverDays(stored.game);
    this.#cache.set(stored.id, stored, { ttl: isQuiet ? QUIET_GAME_MS : 0 });
    this.emit("changed", stored);
  }

  idle(): Promise<void> {
    return this.#byGame.idle();
  }

  async #load(id: string, earlier?: StoredGame): Promise<StoredGame> {
    const stored = looksLikeId(id) ? await this.repository.load(id, earlier) : null;
    if (!stored) throw refused("unknown_game", {});
    this.adopt(stored);
    return stored;
  }
}

export function matches(stored: StoredGame, versions: VersionColumns): boolean {
  return stored.game.version === versions.version && stored.revision === versions.revision;
}
