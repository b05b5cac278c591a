import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { placements, plainCommand } from "@/lib/protocol/commands";
import { rulesInput } from "@/lib/protocol/rules-input";
import { label } from "@/lib/protocol/text";
import { formatFleet, isRefusal, placeFleet } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { requirePlayable } from "@/lib/server/games/fleet-searches";
import type { Rate } from "@/lib/server/platform/limits";
import { refusedByRules } from "@/lib/server/platform/refused";
import { newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import { SAVED_NAME_LENGTH } from "./protocol";
import { layoutIn, rulesIn, SavedSetups } from "./saved-setups";
import { layoutList, savedLayout, savedRules } from "./schemas";

const SAVINGS: Rate = { of: "savings", most: 120, seconds: 60 };
const newRules = plainCommand.extend({
  name: label(1, SAVED_NAME_LENGTH),
  rules: rulesInput.prefault("classic"),
});
const newLayout = newRules.extend({ ships: placements });
const rulesList = z.object({ rules: answers.list(savedRules) });

export function startSavedSetups({
  prisma,
  clock,
  fleets,
  userHooks,
}: Needs<"prisma" | "clock" | "fleets" | "userHooks">) {
  const setups = new SavedSetups(prisma, clock);
  const layoutsOf = async (userId: string) => (await setups.list(userId, "layouts")).map(layoutIn);
  const rulesOf = async (userId: string) => (await setups.list(userId, "rules")).map(rulesIn);
  userHooks.push({
    export: async (userId) => ({
      savedLayouts: await layoutsOf(userId),
      savedRules: await rulesOf(userId),
    }),
    erase: (queries, userId) => queries.savedSetup.deleteMany({ where: { userId } }),
    hasMoreToBring: async (userId) => (await prisma.savedSetup.count({ where: { userId } })) > 0,
    // Nothing is lost, so an heir can hold more than the limit until they delete some.
    merge: (queries, guestId, heirId) =>
      queries.savedSetup.updateMany({ where: { userId: guestId }, data: { userId: heirId } }),
  });

  const limit = SAVINGS;
  const routes = newRouter()
    .openapi(
      signedInRoute("get", "/me/layouts", {
        summary: "List your saved layouts",
        output: layoutList,
      }),
      async (c) => {
        const { id } = c.var.caller.user;
        return c.json({ layouts: await layoutsOf(id), recent: await setups.recentFleets(id) }, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/me/layouts", {
        summary: "Save a layout, in place of any with that name",
        input: newLayout,
        limit,
        output: savedLayout,
      }),
      async (c) => {
        const { id } = c.var.caller.user;
        const { name, rules, ships } = c.req.valid("json");
        await requirePlayable(fleets, id, rules);
        const fleet = placeFleet(rules, ships);
        if (isRefusal(fleet)) throw refusedByRules(fleet);
        return c.json(layoutIn(await setups.save(id, name, rules, formatFleet(fleet))), 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/me/layouts/{id}", {
        summary: "Delete a saved layout",
        limit,
        output: answers.nothing,
      }),
      async (c) => {
        await c.var.once(() => setups.remove(c.var.caller.user.id, "layouts", c.req.param("id")));
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("get", "/me/rules", { summary: "List your saved rules", output: rulesList }),
      async (c) => c.json({ rules: await rulesOf(c.var.caller.user.id) }, 200),
    )
    .openapi(
      signedInRoute("post", "/me/rules", {
        summary: "Save rules, in place of any with that name",
        input: newRules,
        limit,
        output: savedRules,
      }),
      async (c) => {
        const { id } = c.var.caller.user;
        const { name, rules } = c.req.valid("json");
        await requirePlayable(fleets, id, rules);
        return c.json(rulesIn(await setups.save(id, name, rules, null)), 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/me/rules/{id}", {
        summary: "Delete saved rules",
        limit,
        output: answers.nothing,
      }),
      async (c) => {
        await c.var.once(() => setups.remove(c.var.caller.user.id, "rules", c.req.param("id")));
        return c.json({}, 200);
      },
    );
  return { routes };
}
