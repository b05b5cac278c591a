import { levelOf } from "@/lib/protocol/levels";
import { HOST } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import type { NewGame } from "@/lib/server/games/game-repository";
import { gamesCreatedUnder } from "@/lib/server/games/game-repository";
import { checkGameQuota } from "@/lib/server/games/quotas";
import { userIdsIn } from "@/lib/server/games/stored-game";
import { Batcher } from "@/lib/server/platform/db/batcher";
import { transact } from "@/lib/server/platform/db/transaction";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { checkChallengeQuota } from "./challenges";

/** Gives the function that stores a game which a player has asked for, and gives its id. */
export function gameStorer({
  prisma,
  gameMaker,
}: Needs<"prisma" | "gameMaker">): (game: NewGame) => Promise<string> {
  function store(games: readonly NewGame[]): Promise<string[]> {
    return transact(prisma, async (transaction) => {
      const { queries } = transaction;
      await lockUsers(
        queries,
        games.flatMap(({ draft }) => userIdsIn(draft)),
      );
      const earlier = await gamesCreatedUnder(
        queries,
        games.flatMap(({ creationKey }) => creationKey ?? []),
      );
      const fresh = games.filter(({ creationKey }) => !earlier.has(creationKey));
      for (const {
        draft: {
          occupants: [host],
          invited,
        },
      } of fresh)
        if (host && invited) await checkChallengeQuota(queries, host, invited);
      await gameMaker.create(transaction, fresh);
      await checkGameQuota(
        queries,
        fresh.flatMap(({ draft }) => draft.occupants[HOST]?.id ?? []),
      );
      return games.map(({ draft, creationKey }) => earlier.get(creationKey) ?? draft.id);
    });
  }

  const batcher = new Batcher(store);
  return async (game) => {
    // A challenge, and a game that Admiral studies for, each take statements of their own.
    const isPlain =
      !game.draft.invited && !game.draft.occupants.some((user) => levelOf(user) === "admiral");
    return isPlain ? batcher.add(game) : `${await store([game])}`;
  };
}
