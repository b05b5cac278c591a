import { GAMES_REMEMBERED } from "@/lib/ai/habits";
import { levelOf } from "@/lib/protocol/levels";
import type { GameHook } from "@/lib/server/games/hooks";
import type { StoredGame } from "@/lib/server/games/stored-game";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";

/** Admiral studies its opponent's earlier fleets. They are fixed as a game is made. */
export function studyHook(prisma: Prisma): GameHook {
  return {
    // In a tournament it is the same for every entrant.
    appliesTo: ({ origin, occupants }) =>
      origin !== "tournament" && occupants.length === 2 && levelOf(occupants[1]) === "admiral",
    async created(queries, stored) {
      const fleets = await fleetsToStudy(queries, stored);
      if (fleets.length > 0)
        await queries.study.createMany({ data: { gameId: stored.id, fleets } });
    },
    notes: async ({ id }) => ({ studied: (await fleetsStudiedFor(prisma, id)).length }),
  };
}

export async function fleetsStudiedFor(prisma: Prisma, gameId: string): Promise<string[]> {
  return (await prisma.study.findUnique({ where: { gameId } }))?.fleets ?? [];
}

/** The fleets that the end of a game has shown Admiral, from this opponent on this size of board. */
async function fleetsToStudy(queries: Queries, stored: StoredGame): Promise<string[]> {
  const [player, admiral] = stored.occupants;
  if (!player || !admiral) return [];
  const { rows, columns } = stored.game.rules;
  const sameSize = [
    { rules: { path: ["rows"], equals: rows } },
    { rules: { path: ["columns"], equals: columns } },
  ];
  const seats = await queries.seat.findMany({
    where: { userId: player.id, opponentId: admiral.id, game: { AND: sameSize } },
    orderBy: { endedAt: "desc" },
    take: GAMES_REMEMBERED,
    select: { fleet: true },
  });
  return seats.flatMap(({ fleet }) => fleet ?? []).reverse();
}
