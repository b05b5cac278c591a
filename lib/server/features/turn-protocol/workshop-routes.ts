import { z } from "zod";
import { plainCommand } from "@/lib/protocol/commands";
import { publicName } from "@/lib/protocol/names";
import type { Rate } from "@/lib/server/platform/limits";
import { NEW_EVENTS } from "@/lib/server/transport/callers";
import { visitorAddress } from "@/lib/server/transport/http/origin";
import { newRouter, openRoute, signedInRoute } from "@/lib/server/transport/http/route";
import type { WorkshopView } from "./protocol";
import type { Workshops } from "./workshops";

/** A workshop's page asks every three seconds. */
export const WORKSHOP_READS: Rate = { of: "workshop_reads", most: 2_400, seconds: 60 };

const output: z.ZodType<WorkshopView> = z.object({
  code: z.string(),
  name: z.string(),
  standings: z.array(
    z.object({
      name: z.string(),
      games: z.int(),
      meanShots: z.number().nullable(),
      standardError: z.number().nullable(),
      provisional: z.boolean(),
      matches: z.array(z.object({ watchId: z.string(), shots: z.int().nullable() })),
    }),
  ),
});

export function workshopRoutes(workshops: Workshops) {
  return newRouter()
    .openapi(
      signedInRoute("post", "/workshops", {
        summary: "Make a workshop for turn-protocol clients",
        input: plainCommand.extend({ name: publicName(1, 40) }),
        output,
      }),
      async (c) => {
        await c.env.services.limits.spend(NEW_EVENTS, visitorAddress(c.req.raw.headers));
        const { name, commandId } = c.req.valid("json");
        return c.json(await workshops.create(c.var.caller.user.id, name, commandId), 200);
      },
    )
    .openapi(
      openRoute("get", "/workshops/{code}", { summary: "See a workshop's standings", output }),
      async (c) => {
        await c.env.services.limits.spend(WORKSHOP_READS, visitorAddress(c.req.raw.headers));
        return c.json(await workshops.view(c.req.param("code")), 200);
      },
    );
}
