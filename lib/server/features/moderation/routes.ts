import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { pageNumber, plainCommand } from "@/lib/protocol/commands";
import { line } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import type { Rate } from "@/lib/server/platform/limits";
import { adminRoute, newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import { recordedActions } from "./recorded-actions";
import type { Reports } from "./reports";
import { messagePlace, reason, recordedAction, report, subject } from "./schemas";
import { findSubjects, listMembers } from "./subjects";

const REPORTS: Rate = { of: "reports", most: 20, seconds: 3_600 };
const REPORTS_FROM_ADDRESS: Rate = { of: "reports_from_address", most: 120, seconds: 3_600 };

const complaint = plainCommand.extend({
  user: line(1, 40),
  reason,
  gameId: line(1, 40).optional(),
  message: messagePlace.optional().describe("One of that player's messages in that game"),
});

const paged = z.object({ page: pageNumber.default(1) });

/** Making a report, and all that admins read. */
export function reportRoutes(
  { prisma, clock, limits }: Needs<"prisma" | "clock" | "limits">,
  reports: Reports,
) {
  return newRouter()
    .openapi(
      signedInRoute("post", "/reports", {
        summary: "Report a name, a message or a game",
        input: complaint,
        limit: REPORTS,
        output: answers.nothing,
      }),
      async (c) => {
        await limits.spend(REPORTS_FROM_ADDRESS, c.var.address);
        await c.var.once(() => reports.file(c.var.caller.user, c.req.valid("json")));
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/me/renaming", {
        summary: "Say that you have seen that an admin changed your name",
        output: answers.nothing,
      }),
      async (c) => {
        const where = { id: c.var.caller.user.id };
        await c.var.once(() => prisma.user.updateMany({ where, data: { renamedFrom: null } }));
        return c.json({}, 200);
      },
    )
    .openapi(
      adminRoute("get", "/admin/reports", {
        summary: "List the reports, with their evidence",
        input: paged.extend({ status: z.enum(["open", "closed"]).default("open") }),
        output: answers.pageOf(report),
      }),
      async (c) =>
        c.json(await reports.list(c.req.valid("query").status, c.req.valid("query").page), 200),
    )
    .openapi(
      adminRoute("get", "/admin/users", {
        summary: "Find players, or with no name list the admins, the banned and the muted",
        input: paged.extend({ name: line(0, 40).default("") }),
        output: answers.pageOf(subject),
      }),
      async (c) =>
        c.json(
          await findSubjects(prisma, c.req.valid("query").name, c.req.valid("query").page, clock()),
          200,
        ),
    )
    .openapi(
      adminRoute("get", "/admin/members", {
        summary: "List the accounts and the sheltered players",
        input: paged,
        output: answers.pageOf(subject),
      }),
      async (c) => c.json(await listMembers(prisma, c.req.valid("query").page, clock()), 200),
    )
    .openapi(
      adminRoute("get", "/admin/actions", {
        summary: "List what admins have done",
        input: paged,
        output: answers.pageOf(recordedAction),
      }),
      async (c) => c.json(await recordedActions(prisma, c.req.valid("query").page), 200),
    );
}
