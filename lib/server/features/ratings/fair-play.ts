import { DAY_MS } from "@/lib/protocol/days";
import { type GameNotes, MOST_RATED_A_DAY } from "@/lib/protocol/view";
import { endedEarly, type StoredGame } from "@/lib/server/games/stored-game";
import type { Queries } from "@/lib/server/platform/db/database";

// A second account that keeps losing must be worth little.

export async function hasPlayedEnough(
  queries: Queries,
  [userId, opponentId]: readonly string[],
  now: number,
): Promise<boolean> {
  if (!userId || !opponentId) return false;
  const endedAt = { gt: new Date(now - DAY_MS) };
  const rated = await queries.seat.count({
    where: { userId, opponentId, endedAt, rating: { not: null } },
  });
  return rated >= MOST_RATED_A_DAY;
}

/** Part of the transaction that ends a rated game. */
export async function whyNoRatingMoves(
  queries: Queries,
  stored: StoredGame,
  now: number,
): Promise<GameNotes["whyUnrated"]> {
  if (endedEarly(stored)) return "few_turns";
  const userIds = stored.occupants.map((user) => `${user?.id}`).sort();
  // So that games which end together are counted one after another.
  await queries.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${userIds.join()}))`;
  return (await hasPlayedEnough(queries, userIds, now)) ? "same_pair" : null;
}
