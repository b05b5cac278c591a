import { sql } from "@/lib/server/platform/db/database";
import type { Change, Director, DirectorNeeds } from "./director";
import { cancel, canStart, start } from "./phases";
import { UNTIMED_PATIENCE_MINUTES } from "./protocol";
import { putOffAWeek } from "./repeats";

/** A tournament that nobody starts is cancelled after this long. */
export const LONGEST_WAIT_DAYS = 30;

const PATIENCE_MS = UNTIMED_PATIENCE_MINUTES * 60_000;
/** When an open tournament starts or lapses, in epoch ms. */
const OPEN_UNTIL = sql`1000 * extract(epoch FROM
  coalesce("startsAt", "createdAt" + ${LONGEST_WAIT_DAYS}::int * interval '1 day'))::float8`;

/** Acts when nobody else will: on a time to start, an arena's end, and whatever a stop cut short. */
export async function sweepTournaments(needs: DirectorNeeds, director: Director): Promise<void> {
  const { prisma, playClock } = needs;
  await playClock.accountForDowntime();
  await endStalledGames(needs);
  const due = await prisma.$queryRaw<{ id: string; isOpen: boolean }[]>`
      SELECT id, true AS "isOpen" FROM "Tournament"
      WHERE phase = 'open' AND ${OPEN_UNTIL} <= ${playClock.wall()}::float8
      UNION SELECT id, false FROM "Tournament" WHERE "wakeAt" <= ${playClock.now()}::float8
      UNION SELECT "Pairing"."tournamentId", false FROM "Pairing" JOIN "Game" ON id = "runningGameId"
      WHERE "runningGameId" IS NOT NULL AND phase = 'over'`;

  const startOnTime: Change = async (queries, stored) => {
    // Another process may have started it, or put it off.
    if (stored.row.phase !== "open" || Number(stored.row.startsAt) > playClock.wall()) return;
    if (stored.row.startsAt && canStart(stored.tournament)) await start(needs, queries, stored);
    else if (!(await putOffAWeek(queries, stored.row, playClock.wall())))
      await cancel(queries, stored);
  };
  // One that fails must not hold up the others.
  const work = due.map(({ id, isOpen }) =>
    isOpen ? director.change(id, startOnTime) : director.advance(id),
  );
  const failure = (await Promise.allSettled(work)).find((each) => each.status === "rejected");
  if (failure) throw failure.reason;
}

/** Those that have no clock to end them. */
async function endStalledGames({ prisma, playClock, games }: DirectorNeeds): Promise<void> {
  const stalled = await prisma.$queryRaw<{ id: string; version: number }[]>`
    SELECT game.id, game.version
    FROM "Pairing" AS pairing JOIN "Game" AS game ON game.id = "runningGameId"
    JOIN "Tournament" AS tournament ON tournament.id = pairing."tournamentId"
    WHERE "runningGameId" IS NOT NULL AND game.phase <> 'over' AND tournament."turnSeconds" IS NULL
    AND game."movedAt" <= ${playClock.now() - PATIENCE_MS}::float8`;
  for (const { id, version } of stalled) await games.abandon(id, version);
}
