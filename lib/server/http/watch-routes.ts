import * as answers from "@/lib/protocol/answers";
import { chatCommand, chatQuery, pageQuery } from "@/lib/protocol/commands";
import { gameFileOf } from "@/lib/protocol/game-file";
import { Refused } from "../refused";
import { type ApiRoute, openRoute, signedInRoute } from "./route";

export const WATCH_ROUTES: readonly ApiRoute[] = [
  openRoute(
    "GET /games",
    { summary: "List the listed battles", input: pageQuery, output: answers.views },
    ({ services, input }) => services.showcase.page(input.page),
  ),
  openRoute(
    "GET /games/:id/export",
    { summary: "Download a finished game", input: answers.nothing, output: answers.gameFile },
    async ({ services: { games }, param }) => {
      const view = await games.view(param, null);
      if (!view.outcome) throw new Refused("game_not_over", "Only a finished game is exported.");
      return gameFileOf(view, await games.events(param, null, 0));
    },
  ),
  openRoute(
    "GET /games/:id/chat",
    { summary: "Read your chat room", input: chatQuery, output: answers.messages },
    async ({ services, caller, param, input }) => ({
      messages: await services.chat.read(param, caller?.user ?? null, input.room),
    }),
  ),
  signedInRoute(
    "POST /games/:id/chat",
    { summary: "Write in your chat room", input: chatCommand, output: answers.messages },
    async ({ services, caller, param, input }) => ({
      messages: await services.chat.post(param, caller.user, input),
    }),
  ),
  openRoute(
    "GET /games/:id/review",
    {
      summary: "Get the analysis of a finished game, or with status 202 its progress",
      input: answers.nothing,
      output: answers.review,
      meanwhile: answers.reviewProgress,
    },
    async ({ services, param, address }) => {
      const answer = await services.reviews.request(param, address);
      return "progress" in answer ? Response.json(answer, { status: 202 }) : answer;
    },
  ),
];
