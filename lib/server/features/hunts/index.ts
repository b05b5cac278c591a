import type { Needs } from "@/lib/server/games";
import { inGroupsOf, inSteps } from "@/lib/server/platform/db/in-steps";
import { Searcher } from "@/lib/server/platform/searcher";
import { workerUrl } from "@/lib/server/platform/worker-url";
import { DailyFleets } from "./daily-fleets";
import { type HuntNeeds, Hunts } from "./hunts";
import { parSearches } from "./par-searches";
import { huntRoutes } from "./routes";
import { HuntStandings } from "./standings";
import { huntViewOf, WITH_PLAYER } from "./stored-hunt";

/** Games wait while these are read or deleted. */
const HUNTS_AT_A_TIME = 50;

/** The daily fleet, and practice. */
export function startHunts(needs: HuntNeeds & Needs<"secret" | "userHooks">) {
  const { prisma, clock, secret, limits, userHooks } = needs;
  const searcher = new Searcher(parSearches, workerUrl("par-worker", import.meta.url));
  const dailyFleets = new DailyFleets(prisma, clock, secret, searcher, limits);
  const hunts = new Hunts(needs, dailyFleets, searcher);
  const standings = new HuntStandings(prisma, clock, dailyFleets);

  userHooks.push({
    async export(userId) {
      const inOrder = { orderBy: { createdAt: "asc" } } as const;
      const all = await prisma.hunt.findMany({
        ...inOrder,
        where: { userId },
        select: { id: true },
      });
      const hunts = [];
      for (const some of inGroupsOf(
        HUNTS_AT_A_TIME,
        all.map(({ id }) => id),
      )) {
        const rows = await prisma.hunt.findMany({
          ...inOrder,
          where: { id: { in: some } },
          include: WITH_PLAYER,
        });
        hunts.push(
          ...rows.map((row) => ({
            ...huntViewOf(row),
            createdAt: row.createdAt,
            endedAt: row.endedAt,
          })),
        );
      }
      return { hunts };
    },
    erase: (queries, userId) =>
      inSteps((limit) => queries.hunt.deleteMany({ where: { userId }, limit }), HUNTS_AT_A_TIME),
    hasMoreToBring: async (userId) => (await prisma.hunt.count({ where: { userId } })) > 0,
    async merge(queries, guestId, heirId) {
      // Of two hunts of one date, a finished one stays, then one that counts for a streak, then the heir's.
      await queries.$executeRaw`
        DELETE FROM "Hunt" WHERE id IN (
          SELECT id FROM (
            SELECT id, row_number() OVER (PARTITION BY daily
              ORDER BY "endedAt" IS NULL, NOT "onTheDay", "userId" = ${guestId}) AS place
            FROM "Hunt" WHERE "userId" IN (${guestId}, ${heirId}) AND daily IS NOT NULL
          ) AS ranked WHERE place > 1)`;
      await queries.hunt.updateMany({ where: { userId: guestId }, data: { userId: heirId } });
    },
  });

  return {
    routes: huntRoutes(hunts, standings),
    view: hunts.view.bind(hunts),
    viewOrProblem: hunts.viewOrProblem.bind(hunts),
    untouchedDaily: standings.untouchedDaily.bind(standings),
    recordOf: standings.recordOf.bind(standings),
    stop: (): Promise<void> => searcher.stop(),
  };
}
