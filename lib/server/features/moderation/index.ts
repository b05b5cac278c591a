import { DAY_MS } from "@/lib/protocol/days";
import type { Needs } from "@/lib/server/games";
import { namedAsKnownTo } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import type { User } from "@/lib/server/platform/users";
import { USER_FIELDS } from "@/lib/server/platform/users";
import { forgetDeletedPlayers } from "./evidence";
import { measureRoutes } from "./measure-routes";
import { type MeasureNeeds, Measures } from "./measures";
import { ACTIONS_KEPT_DAYS, REPORTS_KEPT_DAYS } from "./protocol";
import { recordedActions } from "./recorded-actions";
import { type ReadChat, Reports } from "./reports";
import { reportRoutes } from "./routes";
import { findSubjects, listMembers } from "./subjects";

/** Players' reports, and what admins do about them. */
export function startModeration(
  needs: MeasureNeeds & Needs<"limits" | "jobs" | "clearOut" | "userHooks">,
  { expel, readChat }: { expel(user: User): Promise<void>; readChat: ReadChat },
) {
  const { prisma, clock, clearOut, userHooks } = needs;
  const reports = new Reports(needs, readChat);

  clearOut(async () => {
    const olderThan = (days: number): { lt: Date } => ({
      lt: new Date(clock() - days * DAY_MS),
    });
    await prisma.report.deleteMany({ where: { createdAt: olderThan(REPORTS_KEPT_DAYS) } });
    await prisma.adminAction.deleteMany({ where: { doneAt: olderThan(ACTIONS_KEPT_DAYS) } });
  });

  userHooks.push({
    export: (userId) => recordsOf(prisma, userId),
    async erase(queries, subjectId) {
      await queries.adminAction.updateMany({
        where: { subjectId },
        data: { target: "", detail: "" },
      });
      await forgetDeletedPlayers(queries);
    },
    async merge(queries, guestId, heirId) {
      await queries.adminAction.updateMany({
        where: { subjectId: guestId },
        data: { subjectId: heirId },
      });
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
    members: (page: number) => listMembers(prisma, page, clock()),
    actions: recordedActions.bind(null, prisma),
  };
}

/** For a player's export. Reports about them are left out, since each would name its reporter. */
async function recordsOf(prisma: Prisma, userId: string): Promise<object> {
  const made = await prisma.report.findMany({
    where: { reporterId: userId },
    select: { about: true, reason: true, createdAt: true, subject: { select: USER_FIELDS } },
  });
  const subjects = await namedAsKnownTo(
    prisma,
    userId,
    made.map((report) => report.subject),
  );
  return {
    reports: made.map((report, index) => ({ ...report, subject: { name: subjects[index]?.name } })),
    adminActions: await prisma.adminAction.findMany({
      where: { subjectId: userId, action: { not: "close_report" } },
      select: { action: true, target: true, detail: true, doneAt: true },
    }),
  };
}
