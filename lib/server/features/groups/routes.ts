import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { plainCommand, timeZone } from "@/lib/protocol/commands";
import { publicName } from "@/lib/protocol/names";
import { CHAT_LEVELS } from "@/lib/protocol/preferences";
import { line } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import { roleIn } from "@/lib/server/platform/contact";
import { csvOf } from "@/lib/server/platform/csv";
import { newInviteCode } from "@/lib/server/platform/ids";
import { GROUP_CHANGES, GROUP_READS, requireKind } from "@/lib/server/transport/callers";
import type { Caller } from "@/lib/server/transport/credentials";
import { asCsv, csvHeaders } from "@/lib/server/transport/http/csv-download";
import type { Variables } from "@/lib/server/transport/http/route";
import { memberRoute, newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import type { Figures } from "./figures";
import type { GroupChanges, Groups } from "./groups";
import { GROUP_NAME_LENGTH, PERIODS, ROLES } from "./protocol";
import type { GroupView } from "./schemas";
import { groupView, ownGroups, progress, table } from "./schemas";
import { readGroup, readOwnGroups } from "./views";

const GROUP_BYTES = 1_000;
const PROGRESS_COLUMNS = ["name", "handle", "lessons", "puzzleRating", "games", "quality"] as const;

const groupName = publicName(1, GROUP_NAME_LENGTH);
const waiting = z.object({ waiting: z.literal(true) });

export interface GroupContext {
  readonly req: { param(name: "id"): string };
  readonly var: Variables<Caller>;
}

export function groupRoutes(
  needs: Needs<"prisma" | "clock" | "online">,
  groups: Groups,
  figures: Figures,
) {
  const { prisma, clock } = needs;
  const [limit, output] = [GROUP_CHANGES, groupView];

  async function change(c: GroupContext, changes: GroupChanges): Promise<GroupView> {
    const [id, { user }] = [c.req.param("id"), c.var.caller];
    await c.var.once(() => groups.change(id, user, changes));
    return readGroup(needs, id, user);
  }

  return newRouter()
    .openapi(
      signedInRoute("get", "/me/groups", {
        summary: "List your groups",
        limit: GROUP_READS,
        output: ownGroups,
      }),
      async (c) => c.json(await readOwnGroups(prisma, c.var.caller.user.id), 200),
    )
    .openapi(
      signedInRoute("post", "/groups", {
        summary: "Make a group, which you lead",
        input: plainCommand.extend({
          name: groupName,
          timeZone: timeZone.default("UTC").describe("Where its months begin"),
        }),
        stores: GROUP_BYTES,
        limit,
        output,
      }),
      async (c) => {
        const { user } = c.var.caller;
        requireKind(c.var.caller, "account");
        return c.json(
          await readGroup(needs, await groups.create(user, c.req.valid("json")), user),
          200,
        );
      },
    )
    .openapi(
      signedInRoute("post", "/groups/join", {
        summary: "Join a group. One with children makes you wait for a leader's approval.",
        input: z.object({ code: line(1, 200) }),
        limit,
        output: z.union([groupView, waiting]),
      }),
      async (c) => {
        const { user } = c.var.caller;
        const { id } = await groups.ofCode(c.req.valid("json").code, c.var.address);
        await c.var.once(() => groups.join(user, id));
        const isIn = await roleIn(prisma, id, user.id);
        return c.json(isIn ? await readGroup(needs, id, user) : { waiting: true as const }, 200);
      },
    )
    .openapi(
      memberRoute("get", "/groups/{id}", {
        summary: "See a group of yours",
        limit: GROUP_READS,
        output,
      }),
      async (c) => c.json(await readGroup(needs, c.req.param("id"), c.var.caller.user), 200),
    )
    .openapi(
      signedInRoute("post", "/groups/{id}/settings", {
        summary: "As a leader, rename the group or set its chat",
        input: z.object({ name: groupName.optional(), chat: z.enum(CHAT_LEVELS).optional() }),
        limit,
        output,
      }),
      async (c) => c.json(await change(c, c.req.valid("json")), 200),
    )
    .openapi(
      signedInRoute("post", "/groups/{id}/code", {
        summary: "As a leader, replace the code for joining",
        limit,
        output,
      }),
      async (c) => c.json(await change(c, { code: newInviteCode() }), 200),
    )
    .openapi(
      signedInRoute("post", "/groups/{id}/season", {
        summary: "As a leader, start a new season of the table",
        limit,
        output,
      }),
      async (c) => c.json(await change(c, { seasonStartedAt: new Date(clock()) }), 200),
    )
    .openapi(
      signedInRoute("delete", "/groups/{id}", {
        summary: "As a leader, delete the group. Its children stay sheltered.",
        limit,
        output: answers.nothing,
      }),
      async (c) => {
        await c.var.once(() => groups.delete(c.req.param("id"), c.var.caller.user));
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/groups/{id}/members/{handle}", {
        summary: "As a leader, approve, bring back, promote or demote someone",
        input: z.object({ role: z.enum(ROLES).default("member") }),
        limit,
        output,
      }),
      async (c) => {
        const [{ id, handle }, { user }] = [c.req.param(), c.var.caller];
        await c.var.once(() => groups.setRole(id, user, handle, c.req.valid("json").role));
        return c.json(await readGroup(needs, id, user), 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/groups/{id}/members/{handle}", {
        summary: "Leave, or as a leader remove someone",
        limit,
        output: answers.nothing,
      }),
      async (c) => {
        const { id, handle } = c.req.param();
        await c.var.once(() => groups.remove(id, c.var.caller.user, handle));
        return c.json({}, 200);
      },
    )
    .openapi(
      memberRoute("get", "/groups/{id}/table", {
        summary: "See the group's table",
        input: z.object({
          period: z
            .enum(PERIODS)
            .default("season")
            .describe("A season is all time, until a leader starts a new one"),
        }),
        limit: GROUP_READS,
        output: table,
      }),
      async (c) =>
        c.json(
          await figures.table(c.req.param("id"), c.var.caller.user, c.req.valid("query").period),
          200,
        ),
    )
    .openapi(
      memberRoute("get", "/groups/{id}/progress", {
        summary: "As a leader, see each member's progress",
        limit: GROUP_READS,
        output: progress,
      }),
      async (c) => c.json(await figures.progress(c.req.param("id"), c.var.caller.user), 200),
    )
    .openapi(
      asCsv(
        memberRoute("get", "/groups/{id}/progress.csv", {
          summary: "Download the same",
          limit: GROUP_READS,
          output: progress,
        }),
      ),
      async (c) => {
        const { members } = await figures.progress(c.req.param("id"), c.var.caller.user);
        return c.body(csvOf(PROGRESS_COLUMNS, members), 200, csvHeaders("progress"));
      },
    );
}
