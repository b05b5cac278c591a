import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { day, plainCommand, shotsCommand } from "@/lib/protocol/commands";
import { rulesInput } from "@/lib/protocol/rules-input";
import { MODES } from "@/lib/rules";
import { visitorAddress } from "@/lib/server/transport/http/origin";
import { newRouter, openRoute, PAID_FOR, signedInRoute } from "@/lib/server/transport/http/route";
import type { Hunts } from "./hunts";
import type { Daily, HuntView } from "./protocol";
import type { HuntStandings } from "./standings";

/** With its review. */
const HUNT_BYTES = 40_000;

const today = day
  .optional()
  .describe("Your own date. Without it, any that is still today somewhere counts as today.");

const newHunt = plainCommand
  .extend({ daily: day.optional(), today, rules: rulesInput.optional() })
  .refine(({ daily, rules }) => !(daily && rules), 'must not have both "daily" and "rules"');

const hunt: z.ZodType<HuntView> = z
  .object({
    id: z.string(),
    player: answers.identity,
    daily: z.string().nullable(),
    onTheDay: z.boolean(),
    rules: answers.rules,
    shots: answers.shots,
    shotsDue: z.int(),
    par: z.number(),
    over: z.boolean(),
    fleet: answers.fleet.or(z.null()),
  })
  .meta({ id: "Hunt" });

const scores = z.array(z.object({ shots: z.int(), hunts: z.int() }));

const daily: z.ZodType<Daily> = z.object({
  date: z.string(),
  today: z.string(),
  par: z.number(),
  hunt: hunt.or(z.null()),
  streak: z.object({ current: z.int(), best: z.int() }),
  scores,
  admiralScores: scores,
  leaders: z.array(z.object({ player: answers.identity, shots: z.int() })),
  recent: z.array(
    z.object({
      id: z.string(),
      daily: z.string().nullable(),
      mode: z.enum(MODES),
      shots: z.int(),
      par: z.number(),
      over: z.boolean(),
    }),
  ),
});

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
          await standings.daily(
            c.var.caller?.user ?? null,
            c.req.valid("query"),
            visitorAddress(c.req.raw.headers),
          ),
          200,
        ),
    )
    .openapi(
      signedInRoute("post", "/hunts", {
        summary: "Begin a hunt of a date's fleet, or of a practice fleet",
        input: newHunt,
        stores: HUNT_BYTES,
        output: hunt,
      }),
      async (c) =>
        c.json(
          await hunts.begin(
            c.var.caller.user,
            c.req.valid("json"),
            visitorAddress(c.req.raw.headers),
          ),
          200,
        ),
    )
    .openapi(openRoute("get", "/hunts/{id}", { summary: "See a hunt", output: hunt }), async (c) =>
      c.json(await hunts.view(c.req.param("id"), c.var.caller?.user ?? null), 200),
    )
    .openapi(
      signedInRoute("post", "/hunts/{id}/shots", {
        summary: "Fire one turn's shots in your hunt",
        input: shotsCommand.pick({ cells: true, commandId: true }),
        stores: PAID_FOR,
        output: hunt,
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
