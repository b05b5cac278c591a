import { z } from "zod";
import { chatCommand, chatQuery, pageQuery } from "@/lib/protocol/commands";
import { gameFileOf } from "@/lib/protocol/game-file";
import { Refused } from "../refused";
import { openRoute, type Route, signedInRoute } from "./route";

export const WATCH_ROUTES: readonly Route[] = [
  openRoute({ method: "GET", path: "/games", input: pageQuery }, ({ services, input }) =>
    services.showcase.page(input.page),
  ),
  openRoute(
    { method: "GET", path: "/games/:id/export", input: z.object({}) },
    async ({ services: { games }, param }) => {
      const view = await games.view(param, null);
      if (!view.outcome) throw new Refused("game_not_over", "Only a finished game is exported.");
      return gameFileOf(view, await games.events(param, null, 0));
    },
  ),
  openRoute(
    { method: "GET", path: "/games/:id/chat", input: chatQuery },
    async ({ services, caller, param, input }) => ({
      messages: await services.chat.read(param, caller?.user ?? null, input.room),
    }),
  ),
  signedInRoute(
    { method: "POST", path: "/games/:id/chat", input: chatCommand },
    async ({ services, caller, param, input }) => ({
      messages: await services.chat.post(param, caller.user, input),
    }),
  ),
];
