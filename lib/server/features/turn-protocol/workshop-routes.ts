import { plainCommand } from "@/lib/protocol/commands";
import { publicName } from "@/lib/protocol/names";
import type { Rate } from "@/lib/server/platform/limits";
import { NEW_EVENTS, refuseSheltered } from "@/lib/server/transport/callers";
import { newRouter, openRoute, signedInRoute } from "@/lib/server/transport/http/route";
import { workshopView } from "./schemas";
import type { Workshops } from "./workshops";

/** A workshop's page asks every three seconds. */
export const WORKSHOP_READS: Rate = { of: "workshop_reads", most: 2_400, seconds: 60 };

export function workshopRoutes(workshops: Workshops) {
  return newRouter()
    .openapi(
      signedInRoute("post", "/workshops", {
        summary: "Make a workshop for turn-protocol clients",
        input: plainCommand.extend({ name: publicName(1, 40) }),
        output: workshopView,
      }),
      async (c) => {
        refuseSheltered(c.var.caller.user);
        await c.env.services.limits.spend(NEW_EVENTS, c.var.address);
        const { name, commandId } = c.req.valid("json");
        return c.json(await workshops.create(c.var.caller.user.id, name, commandId), 200);
      },
    )
    .openapi(
      openRoute("get", "/workshops/{code}", {
        summary: "See a workshop's standings",
        output: workshopView,
      }),
      async (c) => {
        await c.env.services.limits.spend(WORKSHOP_READS, c.var.address);
        return c.json(await workshops.view(c.req.param("code")), 200);
      },
    );
}
