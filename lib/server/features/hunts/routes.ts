import { z } from "zod";
import { day, plainCommand, shotsCommand } from "@/lib/protocol/commands";
import { rulesInput } from "@/lib/protocol/rules-input";
import { newRouter, openRoute, PAID_FOR, signedInRoute } from "@/lib/server/transport/http/route";
import type { Hunts } from "./hunts";
import { daily, huntView } from "./schemas";
import type { HuntStandings } from "./standings";

/** With its review. */
const HUNT_BYTES = 40_000;

const today = day
  .optional()
  .describe("Your own date. Without it, any that is still today somewhere counts as today.");

const newHunt = plainCommand
  .extend({ daily: day.optional(), today, rules: rulesInput.optional() })
  .refine(({ daily, rules }) => !(daily && rules), 'must not have both "daily" and "rules"');

export function huntRoutes(hunts: Hunts, standings: HuntStandings) {
  return newRouter()
    .openapi(
      openRoute("get", "/daily", {
        summary: "See a date's par, its scores, and your hunt of it",
        input: z.object({ date: day.optional(), today }),
        output: daily,
      }),
      async (c) =>
        c.json(
          await standings.daily(c.var.caller?.user ?? null, c.req.valid("query"), c.var.address),
          200,
        ),
    )
    .openapi(
      signedInRoute("post", "/hunts", {
        summary: "Begin a hunt of a date's fleet, or of a practice fleet",
        input: newHunt,
        stores: HUNT_BYTES,
        output: huntView,
      }),
      async (c) =>
        c.json(await hunts.begin(c.var.caller.user, c.req.valid("json"), c.var.address), 200),
    )
    .openapi(
      openRoute("get", "/hunts/{id}", { summary: "See a hunt", output: huntView }),
      async (c) => c.json(await hunts.view(c.req.param("id"), c.var.caller?.user ?? null), 200),
    )
    .openapi(
      signedInRoute("post", "/hunts/{id}/shots", {
        summary: "Fire one turn's shots in your hunt",
        input: shotsCommand.pick({ cells: true, commandId: true }),
        stores: PAID_FOR,
        output: huntView,
      }),
      async (c) => {
        const { cells, commandId } = c.req.valid("json");
        return c.json(
          await hunts.fire(c.req.param("id"), c.var.caller.user, cells, commandId),
          200,
        );
      },
    );
}
