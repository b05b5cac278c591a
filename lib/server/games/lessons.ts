import { GAMES_REMEMBERED, learnPrior } from "@/lib/ai/habits";
import { namedPrior, type Prior } from "@/lib/ai/priors";
import { type Hull, parseFleet } from "@/lib/rules";
import { levelOf } from "../auth/user";
import type { Queries } from "../db/database";
import type { StoredGame } from "./stored-game";

const priors = new WeakMap<readonly string[], Prior>();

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

export function priorFor({ lessons, game: { rules } }: StoredGame): Prior {
  const fleets = (): Hull[][] => lessons.map((text) => parseFleet(text) ?? []);
  const prior = priors.get(lessons) ?? learnPrior(rules, namedPrior("people", rules), fleets());
  priors.set(lessons, prior);
  return prior;
}
