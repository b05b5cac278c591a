import { type GameEvent, isTable, outcomeIn } from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import type { Transaction } from "@/lib/server/platform/db/transaction";
import { type GameMaker, rematchTerms } from "./game-maker";
import type { TransactionalEffect } from "./game-repository";
import { reviseGames } from "./game-repository";
import type { GameHooks } from "./hooks";
import { checkGameQuota } from "./quotas";
import { rewriteSeats, writeRematchRoles } from "./seat-rows";
import type { FinishedGame } from "./stored-game";
import { finishedGameOf, type StoredGame, userIdsIn } from "./stored-game";

/** Works out what must be stored in one transaction with an event. Most events need nothing. */
export class TransactionalEffects {
  constructor(
    private readonly hooks: GameHooks,
    private readonly maker: GameMaker,
  ) {}

  /** `next` is the game just after the event. */
  async of(
    event: GameEvent,
    next: StoredGame,
    allPresent: boolean,
  ): Promise<TransactionalEffect | null> {
    if (event.type === "joined") return this.#ofJoining(next);
    if (event.type === "reseated") return this.#ofReseating(next);
    if (event.type === "rematch_started")
      return this.#ofRematch(
        next,
        await this.maker.draft(rematchTerms(next, event.rematchId, allPresent)),
      );
    if (event.type === "rematch_offered" || event.type === "rematch_declined") {
      // At a table, someone who has since been deleted keeps nobody else from asking.
      const concerned = isTable(next.game)
        ? [`${next.occupants[event.seat]?.id}`]
        : userIdsIn(next);
      const locks = event.type === "rematch_offered" ? concerned : [];
      return { locks, write: ({ queries }) => writeRematchRoles(queries, next) };
    }
    const finished = outcomeIn(event) && finishedGameOf(next);
    return finished && this.#ofEnding(next, finished);
  }

  #ofJoining(next: StoredGame): TransactionalEffect {
    const write = async ({ queries }: Transaction, games: readonly StoredGame[]): Promise<void> => {
      // The append has already seated them.
      await checkGameQuota(queries, games.map(joinerIdIn));
      await this.#noteFull(queries, games);
    };
    return { locks: [joinerIdIn(next)], isJoining: true, write };
  }

  #ofReseating(next: StoredGame): TransactionalEffect {
    const write = async ({ queries }: Transaction): Promise<void> => {
      await rewriteSeats(queries, next);
      await this.#noteFull(queries, [next]);
    };
    return { locks: [], write };
  }

  async #noteFull(queries: Queries, games: readonly StoredGame[]): Promise<void> {
    const full = games.filter(({ game }) => game.full);
    for (const hook of this.hooks.all) {
      const concerned = full.filter((each) => hook.joined && hook.appliesTo(each));
      if (concerned.length > 0) await hook.joined?.(queries, concerned);
    }
    await reviseGames(
      queries,
      full.filter((each) => this.hooks.addNotesTo(each)),
    );
  }

  #ofRematch(next: StoredGame, rematch: StoredGame): TransactionalEffect {
    const locks = userIdsIn(rematch);
    const write = async (transaction: Transaction): Promise<void> => {
      await writeRematchRoles(transaction.queries, next);
      await checkGameQuota(transaction.queries, locks, 1);
      await this.maker.create(transaction, [{ draft: rematch }]);
    };
    return { locks, write };
  }

  #ofEnding(next: StoredGame, finished: FinishedGame): TransactionalEffect | null {
    const hooks = this.hooks.for(next).filter((hook) => hook.ended);
    if (hooks.length === 0) return null;
    const write = async ({ queries }: Transaction): Promise<void> => {
      for (const hook of hooks) await hook.ended?.(queries, finished);
      if (this.hooks.addNotesTo(next)) await reviseGames(queries, [next]);
    };
    return { locks: [], write };
  }
}

function joinerIdIn({ occupants, lastEntry: { event } }: StoredGame): string {
  return `${occupants[("seat" in event ? event.seat : null) ?? 1]?.id}`;
}
