import { isPerson } from "@/lib/protocol/players";
import { isPlayedOverDays } from "@/lib/rules";
import { ON_A_CLOCK_OF_MINUTES } from "@/lib/server/games/user-games";
import type { Queries } from "@/lib/server/platform/db/database";
import type { StoredTournament } from "./stored-tournament";

// What outside a tournament keeps its next games waiting.

/** Programs answer at once, so only this many of their games are kept moving, lest people's wait. */
const PROGRAM_GAMES = { inTournament: 4, onSite: 12 } as const;
/** A game that has stood still for this long costs nothing, and makes room for another. */
const MOVING_MS = 10_000;

export async function roomForProgramsIn(
  queries: Queries,
  { row, tournament }: StoredTournament,
  now: number,
): Promise<number> {
  if (tournament.entrants.filter((each) => each.isProgram).length < 2) return 0;
  const moving = await queries.$queryRaw<{ tournamentId: string }[]>`
    SELECT pairing."tournamentId" FROM "Pairing" AS pairing JOIN "Game" AS game ON game.id = "runningGameId"
    WHERE "runningGameId" IS NOT NULL AND phase <> 'over' AND NOT paced
    AND "movedAt" > ${now - MOVING_MS}::float8`;
  const own = moving.filter(({ tournamentId }) => tournamentId === row.id).length;
  // The first game of each tournament has more room, so that none is starved by the others.
  const onSite = PROGRAM_GAMES.onSite - moving.length;
  return Math.max(
    Math.min(PROGRAM_GAMES.inTournament - own, onSite),
    Number(own === 0 && onSite > -PROGRAM_GAMES.onSite),
  );
}

/** The people who are playing against a clock of minutes elsewhere, and must not be given a second. */
export async function onAnotherClock(
  queries: Queries,
  { row, entries }: StoredTournament,
): Promise<Set<number | null>> {
  if (isPlayedOverDays(row)) return new Set();
  const people = entries.filter(({ user }) => isPerson(user));
  const seats = await queries.seat.findMany({
    where: {
      userId: { in: people.map((entry) => entry.userId) },
      endedAt: null,
      game: {
        ...ON_A_CLOCK_OF_MINUTES,
        OR: [{ tournamentId: null }, { tournamentId: { not: row.id } }],
      },
    },
    select: { userId: true },
  });
  const busyIds = new Set(seats.map((seat) => seat.userId));
  return new Set(people.flatMap(({ userId, number }) => (busyIds.has(userId) ? number : [])));
}
