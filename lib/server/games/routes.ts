import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import {
  afterVersion,
  computerCommand,
  fleetCommand,
  type PlayerCommand,
  plainCommand,
  rematchCommand,
  resignCommand,
  seatCommand,
  seatInPath,
  shotsCommand,
} from "@/lib/protocol/commands";
import { gameFileOf } from "@/lib/protocol/game-file";
import type { View, ViewerEvent } from "@/lib/protocol/view";
import { outcomeIn } from "@/lib/rules";
import { parse, refused } from "@/lib/server/platform/refused";
import type { Caller } from "@/lib/server/transport/credentials";
import { type Lines, ndjson, streamed } from "@/lib/server/transport/http/ndjson";
import { newRouter, openRoute, PAID_FOR, signedInRoute } from "@/lib/server/transport/http/route";
import type { GameService } from "./game-service";
import { MOST_RUNNING_GAMES, type UserGames } from "./user-games";

const eventsQuery = z.object({ after: afterVersion.default(0) });
const events: z.ZodType<{ events: readonly ViewerEvent[] }> = z.object({
  events: z.array(answers.event),
});

export function gameRoutes(games: GameService, userGames: UserGames) {
  const command = async (id: string, { user }: Caller, sent: PlayerCommand): Promise<View> =>
    (await games.command(id, user, sent)).view();
  const about = <Input>(summary: string, input: Input) =>
    ({
      summary,
      input,
      stores: PAID_FOR,
      output: answers.view,
    }) as const;

  return newRouter()
    .openapi(
      openRoute("get", "/games/{id}", { summary: "See a game", output: answers.view }),
      async (c) => c.json(await games.view(c.req.param("id"), c.var.caller?.user ?? null), 200),
    )
    .openapi(
      openRoute("get", "/games/{id}/events", {
        summary: "List the events after a version",
        input: eventsQuery,
        output: events,
      }),
      async (c) => {
        const { after } = c.req.valid("query");
        return c.json(
          { events: await games.events(c.req.param("id"), c.var.caller?.user ?? null, after) },
          200,
        );
      },
    )
    .openapi(
      streamed(
        openRoute("get", "/games/{id}/stream", {
          summary: "Follow a game: the view, then each event, until the game is over",
          output: z.union([answers.view, answers.event]),
        }),
      ),
      (c) =>
        ndjson(c, c.var.caller, (lines) => follow(games, c.req.param("id"), c.var.caller, lines)),
    )
    .openapi(
      openRoute("get", "/games/{id}/export", {
        summary: "Download a finished game",
        output: answers.gameFile,
      }),
      async (c) => {
        await games.requireExistsFor(c.req.param("id"), c.var.caller?.user ?? null);
        const { view, events } = await games.record(c.req.param("id"));
        if (!view.outcome) throw refused("game_not_over", { why: "for_export" });
        return c.json(gameFileOf(view, events), 200);
      },
    )
    .openapi(
      signedInRoute("get", "/me/games", {
        summary: `List up to ${MOST_RUNNING_GAMES} of your running games`,
        output: answers.runningGames,
      }),
      async (c) => c.json({ games: await userGames.running(c.var.caller.user.id) }, 200),
    )
    .openapi(
      signedInRoute(
        "post",
        "/games/{id}/fleet",
        about("Place your fleet, or replace it before the battle", fleetCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, { ...c.req.valid("json"), type: "place" }),
          200,
        ),
    )
    .openapi(
      signedInRoute(
        "delete",
        "/games/{id}/fleet",
        about("Take your fleet back before the battle", plainCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, {
            ...c.req.valid("json"),
            type: "withdraw",
          }),
          200,
        ),
    )
    .openapi(
      signedInRoute("post", "/games/{id}/shots", about("Fire one turn's shots", shotsCommand)),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, { ...c.req.valid("json"), type: "fire" }),
          200,
        ),
    )
    .openapi(
      signedInRoute(
        "post",
        "/games/{id}/resign",
        about("Resign, or abort before the battle", resignCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, {
            ...c.req.valid("json"),
            type: "resign",
          }),
          200,
        ),
    )
    .openapi(
      signedInRoute(
        "post",
        "/games/{id}/claim",
        about("Claim a timed game from a player who has left", plainCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, { ...c.req.valid("json"), type: "claim" }),
          200,
        ),
    )
    .openapi(
      signedInRoute(
        "post",
        "/games/{id}/rematch",
        about("Offer or accept a rematch", rematchCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, {
            ...c.req.valid("json"),
            type: "rematch",
          }),
          200,
        ),
    )
    .openapi(
      signedInRoute(
        "delete",
        "/games/{id}/rematch",
        about("Decline a rematch, or take an offer back", plainCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, {
            ...c.req.valid("json"),
            type: "decline_rematch",
          }),
          200,
        ),
    )
    .openapi(
      signedInRoute(
        "post",
        "/games/{id}/computers",
        about("As the host, fill the next seat with the computer", computerCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, {
            ...c.req.valid("json"),
            type: "add_computer",
          }),
          200,
        ),
    )
    .openapi(
      signedInRoute(
        "post",
        "/games/{id}/seats/{seat}",
        about("As the host, move a player or give a seat a handicap", seatCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, {
            ...c.req.valid("json"),
            ...parse(seatInPath, c.req.param()),
            type: "change_seat",
          }),
          200,
        ),
    )
    .openapi(
      signedInRoute(
        "delete",
        "/games/{id}/seats/{seat}",
        about("As the host, empty a seat before placing", plainCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, {
            ...c.req.valid("json"),
            ...parse(seatInPath, c.req.param()),
            type: "empty_seat",
          }),
          200,
        ),
    )
    .openapi(
      signedInRoute(
        "post",
        "/games/{id}/start",
        about("As the host, begin with those who are seated", plainCommand),
      ),
      async (c) =>
        c.json(
          await command(c.req.param("id"), c.var.caller, { ...c.req.valid("json"), type: "start" }),
          200,
        ),
    );
}

async function follow(
  games: GameService,
  gameId: string,
  caller: Caller | null,
  lines: Lines,
): Promise<() => void> {
  const { snapshot, stop } = await games.watch(gameId, {
    userId: caller?.user.id ?? null,
    viewer: caller?.user ?? null,
    isCounted: true,
    dismiss: lines.close,
    event(event) {
      lines.send(event);
      if (outcomeIn(event)) lines.close();
    },
  });
  lines.send(snapshot.view);
  if (snapshot.view.outcome) lines.close();
  return stop;
}
