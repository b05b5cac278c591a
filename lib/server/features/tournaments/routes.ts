import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { pageNumber, plainCommand } from "@/lib/protocol/commands";
import { LEVELS } from "@/lib/protocol/levels";
import { line, wholeNumber } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import { plainCode } from "@/lib/server/platform/ids";
import type { Rate } from "@/lib/server/platform/limits";
import type { User } from "@/lib/server/platform/users";
import { computerUser } from "@/lib/server/platform/users";
import { NEW_EVENTS } from "@/lib/server/transport/callers";
import type { Caller } from "@/lib/server/transport/credentials";
import { asCsv, csvHeaders } from "@/lib/server/transport/http/csv-download";
import type { Variables } from "@/lib/server/transport/http/route";
import { newRouter, openRoute, signedInRoute } from "@/lib/server/transport/http/route";
import {
  byOrganiser,
  cancelling,
  cancellingAsAdmin,
  entering,
  gamesBetweenComputers,
  mayOrganise,
  removing,
  settling,
  starting,
  withdrawing,
} from "./changes";
import type { Change, Director } from "./director";
import type { Listings } from "./listings";
import { againRequest, makeTournament, newTournament } from "./new-tournament";
import { resultsCsv } from "./results-csv";
import type { TournamentView } from "./schemas";
import { tournamentSummary, tournamentView } from "./schemas";

/** Without its games, which are counted as they begin. */
const TOURNAMENT_BYTES = 2_000;

const ENTRIES: Rate = { of: "entries", most: 300, seconds: 60 };

/** These cost the host the work of both sides. It is one round robin of the four levels at its longest. */
export const COMPUTER_GAMES: Rate = { of: "computer_games", most: 600, seconds: 3_600 };

const output = tournamentView;

interface ChangeContext {
  readonly req: { param(name: "id"): string };
  readonly var: Variables<Caller>;
}

export function tournamentRoutes(
  needs: Needs<"prisma" | "clock" | "playClock" | "random" | "fleets" | "limits">,
  director: Director,
  listings: Listings,
) {
  async function change(
    c: ChangeContext,
    made: (caller: Caller) => Change,
  ): Promise<TournamentView> {
    const id = plainCode(c.req.param("id"));
    await listings.view(id, c.var.caller);
    await c.var.once(() => director.change(id, made(c.var.caller)));
    return listings.view(id, c.var.caller);
  }

  const asOrganiser = (c: ChangeContext, made: Change): Promise<TournamentView> =>
    change(c, ({ user }) => byOrganiser(user, made));
  const now = (): number => needs.playClock.now();

  function cancellingBy({ user, isAdmin }: Caller): Change {
    return async (queries, stored) =>
      isAdmin && !(await mayOrganise(queries, stored.row, user))
        ? cancellingAsAdmin(user, needs.clock())(queries, stored)
        : byOrganiser(user, cancelling)(queries, stored);
  }

  function enteringComputer(computer: User, address: string): Change {
    return async (queries, stored) => {
      await entering(computer)(queries, stored);
      const games = gamesBetweenComputers(stored, computer);
      if (games > 0) await needs.limits.spend(COMPUTER_GAMES, address, games);
    };
  }
  const about = (text: string) => ({ summary: text, limit: ENTRIES, input: plainCommand, output });
  const csv = openRoute("get", "/tournaments/{id}/results.csv", {
    summary: "Download the standings",
    output,
  });

  return newRouter()
    .openapi(
      signedInRoute("post", "/tournaments", {
        summary: "Make a tournament, which you organise",
        input: newTournament,
        stores: TOURNAMENT_BYTES,
        output,
      }),
      async (c) => {
        await needs.limits.spend(NEW_EVENTS, c.var.address);
        const id = await makeTournament(needs, c.var.caller.user, c.req.valid("json"));

        return c.json(await listings.view(id, c.var.caller), 200);
      },
    )
    .openapi(
      openRoute("get", "/tournaments", {
        summary: "List the listed tournaments, or a group's, newest first",
        input: z.object({ page: pageNumber.default(1), group: line(1, 40).optional() }),
        output: answers.pageOf(tournamentSummary),
      }),
      async (c) => {
        const [{ page, group }, viewer] = [c.req.valid("query"), c.var.caller?.user ?? null];
        return c.json(
          await (group ? listings.ofGroup(group, page, viewer) : listings.listed(page, viewer)),
          200,
        );
      },
    )
    .openapi(
      openRoute("get", "/tournaments/{id}", { summary: "See a tournament", output }),
      async (c) => c.json(await listings.view(plainCode(c.req.param("id")), c.var.caller), 200),
    )
    .openapi(asCsv(csv), async (c) => {
      const view = await listings.view(plainCode(c.req.param("id")), c.var.caller);
      return c.body(resultsCsv(view), 200, csvHeaders(`tournament-${view.id}`));
    })
    .openapi(
      signedInRoute("post", "/tournaments/{id}/again", {
        ...about("Make a new one on the terms of a finished one"),
        stores: TOURNAMENT_BYTES,
      }),
      async (c) => {
        const { caller, address } = c.var;
        const request = againRequest(await listings.view(plainCode(c.req.param("id")), caller));
        await needs.limits.spend(NEW_EVENTS, address);
        const id = await makeTournament(needs, caller.user, { ...request, ...c.req.valid("json") });
        return c.json(await listings.view(id, caller), 200);
      },
    )
    .openapi(
      signedInRoute("post", "/tournaments/{id}/join", about("Enter, or come back from a pause")),
      async (c) => c.json(await change(c, ({ user }) => entering(user)), 200),
    )
    .openapi(
      signedInRoute("delete", "/tournaments/{id}/join", about("Withdraw, or in an arena pause")),
      async (c) => c.json(await change(c, ({ user }) => withdrawing(user.id, now())), 200),
    )
    .openapi(
      signedInRoute("post", "/tournaments/{id}/start", about("Start your tournament")),
      async (c) => c.json(await asOrganiser(c, starting(needs)), 200),
    )
    .openapi(
      signedInRoute(
        "delete",
        "/tournaments/{id}",
        about("Cancel your tournament, or as an admin anyone's"),
      ),
      async (c) => c.json(await change(c, cancellingBy), 200),
    )
    .openapi(
      signedInRoute("post", "/tournaments/{id}/computers", {
        ...about("Enter a level of the computer in your tournament"),
        input: plainCommand.extend({ level: z.enum(LEVELS) }),
      }),
      async (c) => {
        const computer = computerUser(c.req.valid("json").level);
        const made = enteringComputer(computer, c.var.address);
        return c.json(await asOrganiser(c, made), 200);
      },
    )
    .openapi(
      signedInRoute(
        "delete",
        "/tournaments/{id}/entrants/{handle}",
        about("Remove an entrant from your tournament"),
      ),
      async (c) => c.json(await asOrganiser(c, removing(c.req.param("handle"))), 200),
    )
    .openapi(
      signedInRoute("post", "/tournaments/{id}/results", {
        ...about("Settle a pairing of your tournament that was not played"),
        input: plainCommand.extend({
          pairing: wholeNumber({ min: 0, max: 10_000 }),
          winner: line(1, 40).or(z.null()),
        }),
      }),
      async (c) => {
        const { pairing, winner } = c.req.valid("json");
        return c.json(await asOrganiser(c, settling(pairing, winner, now())), 200);
      },
    );
}
