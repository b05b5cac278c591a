import { GAMES_REMEMBERED } from "@/lib/ai/habits";
import { levelOf } from "../auth/user";
import type { Queries } from "../db/database";
import type { StoredGame } from "./stored-game";

export function isAgainstAdmiral({ occupants }: StoredGame): boolean {
  return levelOf(occupants[1]) === "admiral";
}

/** The fleets that the end of a game has shown Admiral, from this opponent on this size of board. */
export async function lessonsFor(queries: Queries, stored: StoredGame): Promise<string[]> {
  const [player, admiral] = stored.occupants;
  if (!isAgainstAdmiral(stored) || !player || !admiral) return [];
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
