import { z } from "zod";
import type { Needs } from "@/lib/server/games";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { ACCOUNT_CHANGES } from "@/lib/server/transport/callers";
import { newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import type { Topic } from "./protocol";
import { TOPICS } from "./protocol";

const topics = z.array(z.enum(TOPICS));
const output = z.object({ done: topics, all: topics });

/** Which lessons a player has finished. The lessons themselves are played in the browser. */
export function startLessons({
  prisma,
  clock,
  userHooks,
}: Needs<"prisma" | "clock" | "userHooks">) {
  async function doneBy(userId: string): Promise<Topic[]> {
    const rows = await prisma.lesson.findMany({ where: { userId } });
    return TOPICS.filter((topic) => rows.some((row) => row.lesson === topic));
  }

  async function progressOf(userId: string): Promise<z.output<typeof output>> {
    return { done: await doneBy(userId), all: [...TOPICS] };
  }

  userHooks.push({
    export: async (userId) => ({
      lessons: await prisma.lesson.findMany({ where: { userId }, omit: { userId: true } }),
    }),
    erase: (queries, userId) => queries.lesson.deleteMany({ where: { userId } }),
    hasMoreToBring: async (userId) => (await doneBy(userId)).length > 0,
    async merge(queries, guestId, heirId) {
      const rows = await queries.lesson.findMany({ where: { userId: guestId } });
      const data = rows.map((row) => ({ ...row, userId: heirId }));
      await queries.lesson.createMany({ data, skipDuplicates: true });
      await queries.lesson.deleteMany({ where: { userId: guestId } });
    },
  });

  const routes = newRouter()
    .openapi(
      signedInRoute("get", "/me/lessons", { summary: "List the lessons you have done", output }),
      async (c) => c.json(await progressOf(c.var.caller.user.id), 200),
    )
    .openapi(
      signedInRoute("post", "/me/lessons", {
        summary: "Mark a lesson as done",
        input: z.object({ lesson: z.enum(TOPICS) }),
        limit: ACCOUNT_CHANGES,
        output,
      }),
      async (c) => {
        const userId = c.var.caller.user.id;
        const data = { userId, lesson: c.req.valid("json").lesson, doneAt: new Date(clock()) };
        await prisma.$transaction(async (queries) => {
          await lockUsers(queries, [userId]);
          await queries.lesson.createMany({ data, skipDuplicates: true });
        });
        return c.json(await progressOf(userId), 200);
      },
    );

  async function countsOf(userIds: string[]): Promise<Map<string, number>> {
    const rows = await prisma.lesson.groupBy({
      by: ["userId"],
      where: { userId: { in: userIds } },
      _count: true,
    });
    return new Map(rows.map(({ userId, _count }) => [userId, _count]));
  }

  return { routes, doneBy, countsOf };
}
