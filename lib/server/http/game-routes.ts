import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import {
  fleetCommand,
  newGame,
  type PlayerCommand,
  plainCommand,
  resignCommand,
  shotsCommand,
  version,
} from "@/lib/protocol/commands";
import { type ApiRoute, type Method, openRoute, signedInRoute } from "./route";

const eventsQuery = z.object({ after: z.string().transform(Number).pipe(version).default(0) });

export const GAME_ROUTES: readonly ApiRoute[] = [
  signedInRoute(
    "POST /games",
    { summary: "Make a game, in which you have seat 0", input: newGame, output: answers.view },
    ({ services, caller, input }) => services.maker.create(caller, input),
  ),
  signedInRoute(
    "POST /invites/:code/accept",
    {
      summary: "Take the seat of an invite or a challenge",
      input: plainCommand,
      output: answers.view,
    },
    ({ services, caller, param }) => services.invites.accept(param, caller.user),
  ),
  signedInRoute(
    "POST /invites/:code/decline",
    {
      summary: "Decline a challenge that is addressed to you",
      input: plainCommand,
      output: answers.view,
    },
    ({ services, caller, param }) => services.invites.decline(param, caller.user),
  ),
  openRoute(
    "GET /games/:id",
    { summary: "See a game", input: answers.nothing, output: answers.view },
    ({ services, caller, param }) => services.games.view(param, caller?.user ?? null),
  ),
  openRoute(
    "GET /games/:id/events",
    {
      summary: "List the events after a version",
      input: eventsQuery,
      output: z.object({ events: z.array(answers.event) }),
    },
    async ({ services, caller, param, input }) => ({
      events: await services.games.events(param, caller?.user ?? null, input.after),
    }),
  ),
  commandRoute(
    "POST fleet",
    "place",
    fleetCommand,
    "Place your fleet, or replace it before the battle",
  ),
  commandRoute("DELETE fleet", "withdraw", plainCommand, "Take your fleet back before the battle"),
  commandRoute("POST shots", "fire", shotsCommand, "Fire one turn's shots"),
  commandRoute("POST resign", "resign", resignCommand, "Resign, or abort before the battle"),
  commandRoute(
    "POST claim",
    "claim",
    plainCommand,
    "Claim a timed game from a player who has left",
  ),
  commandRoute("POST rematch", "rematch", plainCommand, "Offer or accept a rematch"),
  commandRoute(
    "DELETE rematch",
    "decline_rematch",
    plainCommand,
    "Decline a rematch, or take an offer back",
  ),
];

function commandRoute<Type extends PlayerCommand["type"]>(
  signature: `${Method} ${string}`,
  type: Type,
  input: z.ZodType<Omit<PlayerCommand & { type: Type }, "type">>,
  summary: string,
): ApiRoute {
  const [method, name] = signature.split(" ") as [Method, string];
  const description = { summary, input, output: answers.view };
  return signedInRoute(`${method} /games/:id/${name}`, description, async (call) => {
    const command = { ...call.input, type } as PlayerCommand;
    return (await call.services.games.command(call.param, call.caller.user, command)).view();
  });
}
