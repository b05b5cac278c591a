import { type GameEvent, outcomeIn } from "@/lib/rules";
import type { Transaction } from "@/lib/server/platform/db/transaction";
import { type GameMaker, rematchTerms } from "./game-maker";
import { reviseGame, type TransactionalEffect } from "./game-repository";
import type { GameHooks } from "./hooks";
import { checkGameQuota } from "./quotas";
import { writeRematchRoles } from "./seat-rows";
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
    if (event.type === "rematch_started")
      return this.#ofRematch(
        next,
        await this.maker.draft(rematchTerms(next, event.rematchId, allPresent)),
      );
    if (event.type === "rematch_offered" || event.type === "rematch_declined") {
      const locks = event.type === "rematch_offered" ? userIdsIn(next) : [];
      return { locks, write: ({ queries }) => writeRematchRoles(queries, next) };
    }
    const finished = outcomeIn(event) && finishedGameOf(next);
    return finished && this.#ofEnding(next, finished);
  }

  #ofJoining(next: StoredGame): TransactionalEffect {
    const joinerId = `${next.occupants.at(-1)?.id}`;
    const write = async ({ queries }: Transaction): Promise<void> => {
      // The append has already seated them.
      await checkGameQuota(queries, joinerId, next.id);
      for (const hook of this.hooks.for(next)) await hook.joined?.(queries, next);
      if (this.hooks.addNotesTo(next)) await reviseGame(queries, next.id);
    };
    return { locks: [joinerId], write };
  }

  #ofRematch(next: StoredGame, rematch: StoredGame): TransactionalEffect {
    const locks = userIdsIn(next);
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
