import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { line, wholeNumber } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import { recordAdminAction } from "@/lib/server/platform/admin-actions";
import type { Queries } from "@/lib/server/platform/db/database";
import { looksLikeId } from "@/lib/server/platform/ids";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { adminRoute, newRouter } from "@/lib/server/transport/http/route";
import { findUsable, makeInvitation, spendInvitation, usable } from "./invitations";
import { INVITATION_USES, LONGEST_NOTE } from "./protocol";
import type { Invitation } from "./schemas";
import { invitation } from "./schemas";

const MOST_INVITATIONS = 500;

const newInvitation = z.object({
  note: line(0, LONGEST_NOTE).default("").describe("Whom it is for"),
  uses: wholeNumber(INVITATION_USES).default(1),
});

/** The ways into a site that is for members only. */
export function startInvitations({
  prisma,
  clock,
  settings,
  clearOut,
  userHooks,
}: Needs<"prisma" | "clock" | "settings" | "clearOut" | "userHooks">) {
  clearOut(() => prisma.invitation.deleteMany({ where: { NOT: usable(clock()) } }));

  userHooks.push({
    async close({ id }, why) {
      // It may have uses left, and would let them straight back in.
      const user = why === "banned" ? await prisma.user.findUnique({ where: { id } }) : null;
      if (user?.invitationId)
        await prisma.invitation.deleteMany({ where: { id: user.invitationId } });
    },
  });

  async function list(): Promise<Invitation[]> {
    const rows = await prisma.invitation.findMany({
      where: usable(clock()),
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    });
    return rows.map(({ id, note, usesLeft, expiresAt }) => ({
      id,
      note,
      usesLeft,
      expiresAt: expiresAt.getTime(),
    }));
  }

  /** A note may name someone, so the record keeps none. */
  function record(
    queries: Queries,
    admin: User,
    action: "invite" | "revoke_invitation",
  ): Promise<void> {
    return recordAdminAction(queries, admin, clock(), { action, target: "", detail: "" });
  }

  const routes = newRouter()
    .openapi(
      adminRoute("get", "/admin/invitations", {
        summary: "List the invitations that can still be used",
        output: z.object({ invitations: answers.list(invitation) }),
      }),
      async (c) => c.json({ invitations: await list() }, 200),
    )
    .openapi(
      adminRoute("post", "/admin/invitations", {
        summary: "Make an invitation, whose link is /signup/CODE",
        input: newInvitation,
        output: z.object({ id: z.string(), code: z.string().describe("Shown only this once") }),
      }),
      async (c) => {
        const { note, uses } = c.req.valid("json");
        const made = await prisma.$transaction(async (queries) => {
          if ((await queries.invitation.count({ where: usable(clock()) })) >= MOST_INVITATIONS)
            throw refused("limit_reached", { why: "invitations", most: MOST_INVITATIONS });
          await record(queries, c.var.caller.user, "invite");
          return makeInvitation(queries, clock(), note, uses);
        });
        return c.json(made, 200);
      },
    )
    .openapi(
      adminRoute("delete", "/admin/invitations/{id}", {
        summary: "Revoke an invitation",
        output: answers.nothing,
      }),
      async (c) => {
        const id = c.req.param("id");
        await prisma.$transaction(async (queries) => {
          const wasThere =
            looksLikeId(id) && (await queries.invitation.deleteMany({ where: { id } })).count > 0;
          if (wasThere) await record(queries, c.var.caller.user, "revoke_invitation");
        });
        return c.json({}, 200);
      },
    );

  return {
    routes,
    list,
    isUsable: async (code: string): Promise<boolean> =>
      (await findUsable(prisma, code, clock())) !== null,
    admitWith:
      (code: string | undefined, provider = "") =>
      async (queries: Queries, userId: string): Promise<void> => {
        if (settings.membersOnly && !settings.vouchedBy.includes(provider))
          await spendInvitation(queries, code, userId, clock());
      },
  };
}
