import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { line } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import type { Rate } from "@/lib/server/platform/limits";
import { newRouter, openRoute } from "@/lib/server/transport/http/route";
import type { RatingChangesIn } from "./profiles";
import { Profiles } from "./profiles";
import { foundPlayer } from "./schemas";
import { findPlayers, PLAYERS_SHOWN } from "./search";

const SEARCHES: Rate = { of: "searches", most: 600, seconds: 60 };

export function startProfiles(
  { prisma, online, limits }: Needs<"prisma" | "online" | "limits">,
  ratingChangesIn: RatingChangesIn,
) {
  const routes = newRouter().openapi(
    openRoute("get", "/players", {
      summary: `Find up to ${PLAYERS_SHOWN} players by any part of their name`,
      input: z.object({ name: line(1, 40) }),
      output: z.object({ players: answers.list(foundPlayer) }),
    }),
    async (c) => {
      await limits.spend(SEARCHES, c.var.address);
      const viewerId = c.var.caller?.user.id ?? null;
      const players = await findPlayers(prisma, online, viewerId, c.req.valid("query").name);
      return c.json({ players }, 200);
    },
  );
  return Object.assign(new Profiles(prisma, ratingChangesIn), { routes });
}
