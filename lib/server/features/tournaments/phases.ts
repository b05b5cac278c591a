import { modeOf, type Rules, shuffled } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { fromJson, type Queries } from "@/lib/server/platform/db/database";
import { openNextWeek } from "./repeats";
import { type StoredTournament, writeState } from "./stored-tournament";
import type { Entrant, TournamentState } from "./tournament-state";
import { isOut } from "./tournament-state";

// The steps that take a tournament out of its open phase. Call them under its lock.

/** An arena can be joined late. */
export function canStart({ format, entrants }: TournamentState): boolean {
  return format === "arena" || entrants.filter((each) => !isOut(each)).length >= 2;
}

/** Seeds the entrants by rating. */
export async function start(
  { playClock, random }: Needs<"playClock" | "random">,
  queries: Queries,
  { row, tournament, users }: StoredTournament,
): Promise<void> {
  const where = {
    mode: modeOf(fromJson<Rules>(row.rules)),
    userId: { in: [...users.values()].map(({ id }) => id) },
  };
  const ratings = new Map(
    (await queries.rating.findMany({ where })).map(({ userId, rating }) => [userId, rating]),
  );
  const ratingOf = ({ number }: Entrant): number => ratings.get(users.get(number)?.id ?? "") ?? 0;
  const entrants = shuffled(random, tournament.entrants)
    .sort((a, b) => ratingOf(b) - ratingOf(a))
    .map((entrant, seed) => ({ ...entrant, seed }));
  await writeState(queries, row.id, tournament, { ...tournament, entrants });
  await openNextWeek(queries, row, playClock.wall());
  const endsAt = row.minutes === null ? null : playClock.now() + row.minutes * 60_000;
  await queries.tournament.updateMany({
    where: { id: row.id },
    data: { phase: "running", startsAt: new Date(playClock.wall()), endsAt },
  });
}

export async function cancel(queries: Queries, { row }: StoredTournament): Promise<void> {
  await queries.tournament.updateMany({
    where: { id: row.id },
    data: { phase: "over", cancelled: true },
  });
}
