import type { Seat } from "@/lib/rules";
import { type GameEvent, isTable, outcomeIn } from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import type { Transaction } from "@/lib/server/platform/db/transaction";
import { type GameMaker, rematchTerms } from "./game-maker";
import { reviseGame, type TransactionalEffect } from "./game-repository";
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
    if (event.type === "joined") return this.#ofJoining(next, event.seat ?? 1);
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

  #ofJoining(next: StoredGame, seat: Seat): TransactionalEffect {
    const joinerId = `${next.occupants[seat]?.id}`;
    const write = async ({ queries }: Transaction): Promise<void> => {
      // The append has already seated them.
      await checkGameQuota(queries, joinerId, next.id);

      await this.#noteIfFull(queries, next);
    };
    return { locks: [joinerId], write };
  }

  #ofReseating(next: StoredGame): TransactionalEffect {
    const write = async ({ queries }: Transaction): Promise<void> => {
      await rewriteSeats(queries, next);
      await this.#noteIfFull(queries, next);
    };
    return { locks: [], write };
  }

  async #noteIfFull(queries: Queries, next: StoredGame): Promise<void> {
    if (!next.game.full) return;
    for (const hook of this.hooks.for(next)) await hook.joined?.(queries, next);
    if (this.hooks.addNotesTo(next)) await reviseGame(queries, next.id);
  }

  #ofRematch(next: StoredGame, rematch: StoredGame): TransactionalEffect {
    const locks = userIdsIn(rematch);
    const write = async (transaction: Transaction): Promise<void> => {
      await writeRematchRoles(transaction.queries, next);
      for (const userId of locks) await checkGameQuota(transaction.queries, userId);
      await this.maker.create(transaction, rematch);
    };
    return { locks, write };
  }

  #ofEnding(next: StoredGame, finished: FinishedGame): TransactionalEffect | null {
    const hooks = this.hooks.for(next).filter((hook) => hook.ended);
    if (hooks.length === 0) return null;
    const write = async ({ queries }: Transaction): Promise<void> => {
      for (const hook of hooks) await hook.ended?.(queries, finished);
      if (this.hooks.addNotesTo(next)) await reviseGame(queries, next.id);
    };
    return { locks: [], write };
  }
}
