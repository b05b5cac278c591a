import { z } from "zod";
import type { Needs } from "@/lib/server/games";
import { ACCOUNT_CHANGES } from "@/lib/server/transport/callers";
import { newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import { LANGUAGES } from "@/lib/words/languages";

const choice = z.object({
  language: z.enum(Object.keys(LANGUAGES)).nullable().describe("Null leaves it to each browser"),
});

/** The language that a player has picked, which follows them to every device. */
export function startLanguages({ prisma, userHooks }: Needs<"prisma" | "userHooks">) {
  userHooks.push({
    export: async (id) =>
      (await prisma.user.findUnique({ where: { id }, select: { language: true } })) ?? {},
    erase: (queries, id) => queries.user.updateMany({ where: { id }, data: { language: null } }),
  });

  const routes = newRouter().openapi(
    signedInRoute("post", "/me/language", {
      summary: "Pick the language of your pages and pushes",
      input: choice,
      limit: ACCOUNT_CHANGES,
      output: choice,
    }),
    async (c) => {
      const data = c.req.valid("json");
      await c.var.once(() => prisma.user.updateMany({ where: { id: c.var.caller.user.id }, data }));
      return c.json(data, 200);
    },
  );

  /** At sign-in, a player who has picked none takes what was picked in that browser. */
  async function adopt(id: string, language: string | undefined): Promise<void> {
    if (language)
      await prisma.user.updateMany({ where: { id, language: null }, data: { language } });
  }

  return { routes, adopt };
}
