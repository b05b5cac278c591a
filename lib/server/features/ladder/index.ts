import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { isBot } from "@/lib/protocol/players";
import { presetName } from "@/lib/protocol/rules-input";
import type { PresetName } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { inSteps } from "@/lib/server/platform/db/in-steps";
import type { Rate } from "@/lib/server/platform/limits";
import { refused } from "@/lib/server/platform/refused";
import { newRouter, openRoute, PAID_FOR, signedInRoute } from "@/lib/server/transport/http/route";
import { standingsOf } from "./ladder";
import { newTrial, roundRequest, standing, trialAnswer } from "./schemas";
import type { TrialNeeds } from "./trials";
import { Trials } from "./trials";

/** A hundred hunts, with their moves while those are kept. */
const TRIAL_BYTES = 100_000;
const READINGS: Rate = { of: "ladder_reads", most: 600, seconds: 60 };

/** Bots hunt fleets that the site draws, and are ranked by the turns that they need. */
export function startLadder(needs: TrialNeeds & Needs<"userHooks" | "clearOut">) {
  const { prisma, limits, userHooks, clearOut } = needs;
  const trials = new Trials(needs);
  clearOut(() => trials.closeIdle());
  userHooks.push({
    export: async (userId) => ({
      trials: await prisma.trial.findMany({
        where: { userId },
        orderBy: [{ mode: "asc" }, { number: "asc" }],
        select: { mode: true, number: true, turns: true },
      }),
    }),
    async erase(queries, userId) {
      await queries.ladderEntry.deleteMany({ where: { userId } });
      await inSteps((limit) => queries.trial.deleteMany({ where: { userId }, limit }), 10);
    },
  });

  const routes = newRouter()
    .openapi(
      openRoute("get", "/ladder", {
        summary: "Rank the bots by the turns that they needed in their latest trials",
        input: z.object({ rules: presetName.default("classic") }),
        output: z.object({ standings: answers.list(standing) }),
      }),
      async (c) => {
        await limits.spend(READINGS, c.var.address);
        return c.json(
          {
            standings: await standingsOf(
              prisma,
              c.req.valid("query").rules,
              c.var.caller?.user.id ?? null,
            ),
          },
          200,
        );
      },
    )
    .openapi(
      signedInRoute("post", "/trials", {
        summary: "As a bot, begin hunts that count for the ladder",
        input: newTrial,
        stores: TRIAL_BYTES,
        output: trialAnswer,
      }),
      async (c) => {
        const { user } = c.var.caller;
        if (!isBot(user)) throw refused("bots_only", {});
        return c.json(await trials.begin(user, c.req.valid("json"), c.var.address), 200);
      },
    )
    .openapi(
      signedInRoute("post", "/trials/{id}/rounds", {
        summary: "Make one move in each unfinished hunt of your trial",
        input: roundRequest,
        stores: PAID_FOR,
        output: trialAnswer,
      }),
      async (c) =>
        c.json(
          await trials.play(
            c.req.param("id"),
            c.var.caller.user,
            c.req.valid("json"),
            c.var.address,
          ),
          200,
        ),
    );

  return {
    routes,
    standings: (mode: PresetName, viewerId: string | null) => standingsOf(prisma, mode, viewerId),
  };
}
