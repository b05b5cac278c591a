import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { plainCommand } from "@/lib/protocol/commands";
import { publicName } from "@/lib/protocol/names";
import { line, wholeNumber } from "@/lib/protocol/text";
import { plainCode } from "@/lib/server/platform/ids";
import { parse } from "@/lib/server/platform/refused";
import type { Caller } from "@/lib/server/transport/credentials";
import { adminRoute, newRouter } from "@/lib/server/transport/http/route";
import type { Measures } from "./measures";
import { messagePlace, reason } from "./schemas";

const MUTE_HOURS = { min: 1, max: 24 * 365 };

export function measureRoutes(by: (admin: Caller) => Measures) {
  const output = answers.nothing;
  const done = (work: Promise<void>): Promise<object> => work.then(() => ({}));

  return newRouter()
    .openapi(
      adminRoute("post", "/admin/users/{handle}/ban", {
        summary: "Ban a player and their bots",
        input: plainCommand.extend({ reason }),
        output,
      }),
      async (c) =>
        c.json(
          await done(by(c.var.caller).ban(c.req.param("handle"), c.req.valid("json").reason)),
          200,
        ),
    )
    .openapi(
      adminRoute("delete", "/admin/users/{handle}/ban", { summary: "Lift a ban", output }),
      async (c) => c.json(await done(by(c.var.caller).unban(c.req.param("handle"))), 200),
    )
    .openapi(
      adminRoute("post", "/admin/users/{handle}/mute", {
        summary: "Keep a player from writing in chat",
        input: z.object({ hours: wholeNumber(MUTE_HOURS).default(24) }),
        output,
      }),
      async (c) =>
        c.json(
          await done(by(c.var.caller).mute(c.req.param("handle"), c.req.valid("json").hours)),
          200,
        ),
    )
    .openapi(
      adminRoute("delete", "/admin/users/{handle}/mute", {
        summary: "Let them write again",
        output,
      }),
      async (c) => c.json(await done(by(c.var.caller).unmute(c.req.param("handle"))), 200),
    )
    .openapi(
      adminRoute("post", "/admin/users/{handle}/name", {
        summary: "Rename a player",
        input: z.object({ name: line(1, 40) }),
        output,
      }),
      async (c) =>
        c.json(
          await done(by(c.var.caller).rename(c.req.param("handle"), c.req.valid("json").name)),
          200,
        ),
    )
    .openapi(
      adminRoute("delete", "/admin/games/{id}/chat/{room}/{number}", {
        summary: "Remove a message",
        output,
      }),
      async (c) => {
        const place = parse(messagePlace, {
          room: c.req.param("room"),
          number: Number(c.req.param("number")),
        });
        return c.json(await done(by(c.var.caller).removeMessage(c.req.param("id"), place)), 200);
      },
    )
    .openapi(
      adminRoute("post", "/admin/games/{id}/unlist", {
        summary: "Take a game off the public lists",
        output,
      }),
      async (c) => c.json(await done(by(c.var.caller).unlistGame(c.req.param("id"))), 200),
    )
    .openapi(
      adminRoute("post", "/admin/tournaments/{id}/unlist", {
        summary: "Take a tournament off the public list",
        output,
      }),
      async (c) =>
        c.json(await done(by(c.var.caller).unlistTournament(plainCode(c.req.param("id")))), 200),
    )
    .openapi(
      adminRoute("post", "/admin/tournaments/{id}/name", {
        summary: "Rename a tournament",
        input: z.object({ name: publicName(1, 40) }),
        output,
      }),
      async (c) =>
        c.json(
          await done(
            by(c.var.caller).renameTournament(
              plainCode(c.req.param("id")),
              c.req.valid("json").name,
            ),
          ),
          200,
        ),
    )
    .openapi(
      adminRoute("post", "/admin/reports/{id}/close", {
        summary: "Mark a report as dealt with",
        output,
      }),
      async (c) => c.json(await done(by(c.var.caller).closeReport(c.req.param("id"))), 200),
    );
}
