import { z } from "zod";
import { REACHES, type Reach } from "@/lib/protocol/players";
import type { Needs } from "@/lib/server/games";
import { ACCOUNT_CHANGES, refuseSheltered } from "@/lib/server/transport/callers";
import { newRouter, signedInRoute } from "@/lib/server/transport/http/route";

const choice = z.object({ reach: z.enum(REACHES) });

/** A player's choice of who can find them. What follows from it is said in platform/contact.ts. */
export function startPrivacy({ prisma, userHooks }: Needs<"prisma" | "userHooks">) {
  /** Null until they have chosen. */
  async function choiceOf(id: string): Promise<Reach | null> {
    return (await prisma.user.findUniqueOrThrow({ where: { id }, select: { reach: true } })).reach;
  }

  async function reachOf(id: string): Promise<{ reach: Reach }> {
    return { reach: (await choiceOf(id)) ?? "people" };
  }

  userHooks.push({
    export: reachOf,
    erase: (queries, id) => queries.user.updateMany({ where: { id }, data: { reach: null } }),
  });

  const routes = newRouter()
    .openapi(
      signedInRoute("get", "/me/privacy", { summary: "See who can find you", output: choice }),
      async (c) => c.json(await reachOf(c.var.caller.user.id), 200),
    )
    .openapi(
      signedInRoute("post", "/me/privacy", {
        summary: "Choose who can find you, read your profile, see you online and challenge you",
        input: choice,
        limit: ACCOUNT_CHANGES,
        output: choice,
      }),
      async (c) => {
        const { id } = c.var.caller.user;
        const data = c.req.valid("json");
        if (data.reach === "anyone") refuseSheltered(c.var.caller.user);
        await c.var.once(() => prisma.user.updateMany({ where: { id }, data }));
        return c.json(await reachOf(id), 200);
      },
    );

  return { routes, choiceOf };
}
