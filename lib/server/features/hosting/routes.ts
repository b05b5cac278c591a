import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { wholeNumber } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import { recordAdminAction } from "@/lib/server/platform/admin-actions";
import { isSameSecret } from "@/lib/server/platform/ids";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { adminRoute, newRouter, type Router } from "@/lib/server/transport/http/route";
import { readOverview } from "./overview";
import { RESTART_MINUTES } from "./protocol";
import type { Restarts } from "./restarts";
import { overview } from "./schemas";

export function hostingRoutes(needs: Needs<"prisma" | "clock" | "online">, restarts: Restarts) {
  const { prisma, clock } = needs;

  async function announce(admin: User, minutes: number | null): Promise<void> {
    await prisma.$transaction(async (queries) => {
      await restarts.write(queries, minutes === null ? null : clock() + minutes * 60_000);
      const action = minutes === null ? "cancel_restart" : "announce_restart";
      await recordAdminAction(queries, admin, clock(), { action, target: "", detail: "" });
    });
    await restarts.tell();
  }

  return newRouter()
    .openapi(
      adminRoute("get", "/admin/overview", {
        summary: "See how the site is doing",
        output: overview,
      }),
      async (c) => c.json(await readOverview(needs, restarts.at), 200),
    )
    .openapi(
      adminRoute("post", "/admin/restart", {
        summary: "Tell everyone that the site will restart",
        input: z.object({ minutes: wholeNumber(RESTART_MINUTES) }),
        output: answers.nothing,
      }),
      async (c) => {
        await c.var.once(() => announce(c.var.caller.user, c.req.valid("json").minutes));
        return c.json({}, 200);
      },
    )
    .openapi(
      adminRoute("delete", "/admin/restart", {
        summary: "Take that back",
        output: answers.nothing,
      }),
      async (c) => {
        await c.var.once(() => announce(c.var.caller.user, null));
        return c.json({}, 200);
      },
    );
}

export function metricsRoutes({ registry }: Needs<"metrics">["metrics"], token: string): Router {
  const router = newRouter();
  router.get("/metrics", async ({ req }) => {
    const given = req.header("authorization")?.replace(/^Bearer +/i, "") ?? "";
    if (!isSameSecret(given, token)) throw refused("bad_credentials", { why: "metrics_token" });
    return new Response(await registry.metrics(), {
      headers: { "Content-Type": registry.contentType },
    });
  });
  return router;
}
