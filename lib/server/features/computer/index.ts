import { LRUCache } from "lru-cache";
import { tableTurnOf } from "@/lib/ai/rivals";
import { LEVELS, levelOf } from "@/lib/protocol/levels";
import type { Seat } from "@/lib/rules";
import { actorOf, rivalOf } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import type { GameMeta } from "@/lib/server/games/stored-game";
import { hasComputer, type StoredGame } from "@/lib/server/games/stored-game";
import { Searcher } from "@/lib/server/platform/searcher";
import { computerUser, userRow } from "@/lib/server/platform/users";
import { workerUrl } from "@/lib/server/platform/worker-url";
import { computerSearches } from "./searches";
import { fleetsStudiedFor, studyHook } from "./studied-fleets";

const GAMES_IN_MIND = 2_000;

/** The computer is given the rules and its own shots, and never the other fleet. */
export async function startComputer({
  prisma,
  clock,
  random,
  gameHooks,
}: Needs<"prisma" | "clock" | "random" | "gameHooks">) {
  const data = LEVELS.map((level) => userRow(computerUser(level), clock));
  await prisma.user.createMany({ data, skipDuplicates: true });

  const searcher = new Searcher(
    computerSearches(random),
    workerUrl("computer-worker", import.meta.url),
  );
  const studiedFleetsByGame = new LRUCache<string, readonly string[]>({ max: GAMES_IN_MIND });

  async function studiedFleetsOf({ id, notes }: StoredGame): Promise<readonly string[]> {
    const studiedFleets =
      studiedFleetsByGame.get(id) ?? (notes.studied > 0 ? await fleetsStudiedFor(prisma, id) : []);
    studiedFleetsByGame.set(id, studiedFleets);
    return studiedFleets;
  }

  gameHooks.add(studyHook(prisma));
  gameHooks.add({
    appliesTo: hasComputer,
    chooseFleet({ occupants }, rules, seat) {
      const level = levelOf(occupants[seat]);
      return level && searcher.run(rivalIdOf(occupants, seat), "hideFleet", rules, level);
    },
    async chooseMove(stored, turn) {
      const { game, occupants } = stored;
      const level = levelOf(occupants[actorOf(turn)]);
      if (!level) throw new Error("That seat is not the computer's.");
      const { rules, ...told } = tableTurnOf(game, turn);
      const studiedFleets = await studiedFleetsOf(stored);
      return searcher.run(rivalIdOf(occupants, actorOf(turn)), "chooseMove", rules, {
        ...told,
        level,
        studiedFleets,
      });
    },
  });

  return { stop: (): Promise<void> => searcher.stop() };
}

/** A search waits in the line of the player that it is made against, who at a table is the host. */
function rivalIdOf(players: GameMeta["occupants"], seat: Seat): string {
  return `${players[rivalOf({ players }, seat)]?.id}`;
}
