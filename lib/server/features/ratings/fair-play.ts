import { DAY_MS } from "@/lib/protocol/days";
import { type GameNotes, MOST_RATED_A_DAY } from "@/lib/protocol/view";
import type { FinishedGame, GameMeta } from "@/lib/server/games/stored-game";
import type { Queries } from "@/lib/server/platform/db/database";

// A second account that keeps losing must be worth little.

export async function hasPlayedEnough(
  queries: Queries,
  occupants: GameMeta["occupants"],
  now: number,
): Promise<boolean> {
  const [one, other] = occupants;
  if (!one || !other) return false;
  const where = { userId: one.id, opponentId: other.id, ratedAt: { gt: new Date(now - DAY_MS) } };
  return (await queries.ratingChange.count({ where })) >= MOST_RATED_A_DAY;
}

/** Part of the transaction that ends a rated game. */
export async function whyNoRatingMoves(
  queries: Queries,
  { endedEarly, occupants }: FinishedGame,
  now: number,
): Promise<GameNotes["whyUnrated"]> {
  if (endedEarly) return "few_turns";
  const userIds = occupants.map((user) => user?.id).sort();
  // So that games which end together are counted one after another.
  await queries.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${userIds.join()}))`;
  return (await hasPlayedEnough(queries, occupants, now)) ? "same_pair" : null;
}
