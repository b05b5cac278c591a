import * as answers from "@/lib/protocol/answers";
import { plainCommand } from "@/lib/protocol/commands";
import { line } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import { newRouter, PAID_FOR, signedInRoute } from "@/lib/server/transport/http/route";
import { Invites } from "./invites";
import { makeGame, NEW_GAMES, type NewGameNeeds, newGameRequest } from "./new-game";
import { gameStorer } from "./store-games";

/** The ways in which one player asks another for a game. */
export function startInvites(needs: NewGameNeeds & Needs<"referee" | "userHooks" | "gameEvents">) {
  const { prisma, referee, gamePresence, playClock, userHooks } = needs;
  const invites = new Invites(
    prisma,
    referee,
    gamePresence,
    playClock,
    needs.online,
    needs.gameEvents,
  );
  userHooks.push({ close: (user) => invites.declineAll(user) });

  const store = gameStorer(needs);
  const output = answers.view;
  const routes = newRouter()
    .openapi(
      signedInRoute("post", "/games", {
        summary: "Make a game, in which you have seat 0",
        input: newGameRequest,
        stores: PAID_FOR,
        output,
      }),
      async (c) => c.json(await makeGame(needs, store, c.var.caller, c.req.valid("json")), 200),
    )
    .openapi(
      signedInRoute("post", "/games/{id}/invitations", {
        summary: "As the host, ask a player whom you can find to your table",
        input: plainCommand.extend({ user: line(1, 40) }),
        limit: NEW_GAMES,
        output: answers.nothing,
      }),
      async (c) => {
        await c.var.once(() =>
          invites.ask(c.req.param("id"), c.var.caller.user, c.req.valid("json").user),
        );
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("post", "/invites/{code}/accept", {
        summary: "Take the seat of an invite or a challenge",
        input: plainCommand,
        output,
      }),
      async (c) => c.json(await invites.accept(c.req.param("code"), c.var.caller.user), 200),
    )
    .openapi(
      signedInRoute("post", "/invites/{code}/decline", {
        summary: "Decline a challenge that is addressed to you",
        input: plainCommand,
        output,
      }),
      async (c) => c.json(await invites.decline(c.req.param("code"), c.var.caller.user), 200),
    );

  return { routes, describe: invites.describe.bind(invites) };
}
