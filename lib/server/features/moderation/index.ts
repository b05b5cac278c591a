import { DAY_MS } from "@/lib/protocol/days";
import type { Needs } from "@/lib/server/games";
import { CLEAR_OUT_MS } from "@/lib/server/platform";
import type { User } from "@/lib/server/platform/users";
import { measureRoutes } from "./measure-routes";
import { type MeasureNeeds, Measures } from "./measures";
import { ACTIONS_KEPT_DAYS, REPORTS_KEPT_DAYS } from "./protocol";
import { recordedActions } from "./recorded-actions";
import { type ReadChat, Reports } from "./reports";
import { reportRoutes } from "./routes";
import { findSubjects } from "./subjects";

/** Players' reports, and what admins do about them. */
export function startModeration(
  needs: MeasureNeeds & Needs<"limits" | "jobs" | "userHooks">,
  { expel, readChat }: { expel(user: User): Promise<void>; readChat: ReadChat },
) {
  const { prisma, clock, jobs, userHooks } = needs;
  const reports = new Reports(needs, readChat);

  jobs.repeat(CLEAR_OUT_MS, async () => {
    const olderThan = (days: number): { lt: Date } => ({
      lt: new Date(clock() - days * DAY_MS),
    });
    await prisma.report.deleteMany({ where: { createdAt: olderThan(REPORTS_KEPT_DAYS) } });
    await prisma.adminAction.deleteMany({ where: { doneAt: olderThan(ACTIONS_KEPT_DAYS) } });
  });

  // Nothing is erased with a user: a report would be of little use if its subject could end it.
  userHooks.push({
    export: async (reporterId) => ({
      reports: await prisma.report.findMany({
        where: { reporterId },
        select: { about: true, reason: true, createdAt: true, subject: { select: { name: true } } },
      }),
    }),
    async merge(queries, guestId, heirId) {
      await queries.$executeRaw`
        UPDATE "User" SET "mutedUntil" = (SELECT max("mutedUntil") FROM "User" WHERE id IN (${guestId}, ${heirId}))
        WHERE id = ${heirId} AND NOT "isAdmin"`;
      await queries.report.updateMany({
        where: { reporterId: guestId },
        data: { reporterId: heirId },
      });
      await queries.report.updateMany({
        where: { subjectId: guestId },
        data: { subjectId: heirId },
      });
    },
  });

  return {
    routes: reportRoutes(needs, reports).route(
      "/",
      measureRoutes(({ user }) => new Measures(needs, expel, user)),
    ),
    reports: reports.list.bind(reports),
    countOpenReports: (): Promise<number> => prisma.report.count({ where: { closedAt: null } }),
    findSubjects: (name: string, page: number) => findSubjects(prisma, name, page, clock()),
    actions: recordedActions.bind(null, prisma),
  };
}
