import { LRUCache } from "lru-cache";
import { LEVELS, type Level, levelOf } from "@/lib/protocol/levels";
import { type Command, otherSeat, SEATS } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { hasComputer, type StoredGame } from "@/lib/server/games/stored-game";
import { Searcher } from "@/lib/server/platform/searcher";
import { computerUser, type User, userRow } from "@/lib/server/platform/users";
import { workerUrl } from "@/lib/server/platform/worker-url";
import { computerSearches } from "./searches";
import { studyHook } from "./studied-fleets";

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
    const known = studiedFleetsByGame.get(id);
    if (known) return known;
    const row =
      notes.studied > 0 &&
      (await prisma.game.findUnique({ where: { id }, select: { studiedFleets: true } }));
    const studiedFleets = row ? row.studiedFleets : [];
    studiedFleetsByGame.set(id, studiedFleets);
    return studiedFleets;
  }

  gameHooks.add(studyHook);
  gameHooks.add({
    appliesTo: hasComputer,
    openingCommands: ({ rules, occupants }) =>
      Promise.all(
        SEATS.filter((seat) => levelOf(occupants[seat])).map(async (seat): Promise<Command> => {
          const opponentId = `${occupants[otherSeat(seat)]?.id}`;
          return {
            type: "place",
            seat,
            placements: await searcher.run(
              opponentId,
              "hideFleet",
              rules,
              levelPlayedBy(occupants[seat]),
            ),
          };
        }),
      ),
    async chooseMove(stored, { seat, shots }) {
      const { game, occupants } = stored;
      const { tracking, weapons } = game.players[seat];
      const turn = {
        level: levelPlayedBy(occupants[seat]),
        tracking,
        weapons,
        shots,
        studiedFleets: await studiedFleetsOf(stored),
      };
      return searcher.run(`${occupants[otherSeat(seat)]?.id}`, "chooseMove", game.rules, turn);
    },
  });

  return { stop: (): Promise<void> => searcher.stop() };
}

function levelPlayedBy(computer: User | null): Level {
  const level = levelOf(computer);
  if (!level) throw new Error("That seat is not the computer's.");
  return level;
}
