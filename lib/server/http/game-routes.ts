import { z } from "zod";
import {
  fleetCommand,
  newGame,
  type PlayerCommand,
  plainCommand,
  resignCommand,
  shotsCommand,
  version,
} from "@/lib/protocol/commands";
import { type Method, openRoute, type Route, signedInRoute } from "./route";

const eventsQuery = z.object({ after: z.string().transform(Number).pipe(version).default(0) });

export const GAME_ROUTES: readonly Route[] = [
  signedInRoute({ method: "POST", path: "/games", input: newGame }, ({ services, caller, input }) =>
    services.maker.create(caller, input),
  ),
  signedInRoute(
    { method: "POST", path: "/invites/:code/accept", input: plainCommand },
    ({ services, caller, param }) => services.maker.acceptInvite(param, caller.user),
  ),
  openRoute({ method: "GET", path: "/games/:id", input: z.object({}) }, (call) =>
    call.services.games.view(call.param, call.caller?.user ?? null),
  ),
  openRoute(
    { method: "GET", path: "/games/:id/events", input: eventsQuery },
    async ({ services, caller, param, input }) => ({
      events: await services.games.events(param, caller?.user ?? null, input.after),
    }),
  ),
  commandRoute("POST", "fleet", fleetCommand, (input) => ({ ...input, type: "place" })),
  commandRoute("DELETE", "fleet", plainCommand, (input) => ({ ...input, type: "withdraw" })),
  commandRoute("POST", "shots", shotsCommand, (input) => ({ ...input, type: "fire" })),
  commandRoute("POST", "resign", resignCommand, (input) => ({ ...input, type: "resign" })),
  commandRoute("POST", "claim", plainCommand, (input) => ({ ...input, type: "claim" })),
  commandRoute("POST", "rematch", plainCommand, (input) => ({ ...input, type: "rematch" })),
  commandRoute("DELETE", "rematch", plainCommand, (input) => ({
    ...input,
    type: "decline_rematch",
  })),
];

function commandRoute<Input>(
  method: Method,
  name: string,
  input: z.ZodType<Input>,
  toCommand: (input: Input) => PlayerCommand,
): Route {
  return signedInRoute({ method, path: `/games/:id/${name}`, input }, async (call) => {
    const { services, param, caller } = call;
    return (await services.games.command(param, caller.user, toCommand(call.input))).view();
  });
}
