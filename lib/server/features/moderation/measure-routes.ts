import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { plainCommand } from "@/lib/protocol/commands";
import { publicName } from "@/lib/protocol/names";
import { line, wholeNumber } from "@/lib/protocol/text";
import { plainCode } from "@/lib/server/platform/ids";
import { parse } from "@/lib/server/platform/refused";
import type { Caller } from "@/lib/server/transport/credentials";
import type { Variables } from "@/lib/server/transport/http/route";
import { adminRoute, newRouter } from "@/lib/server/transport/http/route";
import type { Measures } from "./measures";
import { messagePlace, reason } from "./schemas";

const MUTE_HOURS = { min: 1, max: 24 * 365 };

export function measureRoutes(by: (admin: Caller) => Measures) {
  const output = answers.nothing;

  async function take(
    { caller, once }: Variables<Caller>,
    measure: (measures: Measures) => Promise<void>,
  ): Promise<object> {
    await once(() => measure(by(caller)));
    return {};
  }

  return newRouter()
    .openapi(
      adminRoute("post", "/admin/users/{handle}/ban", {
        summary: "Ban a player and their bots",
        input: plainCommand.extend({ reason }),
        output,
      }),
      async (c) => {
        const [handle, sent] = [c.req.param("handle"), c.req.valid("json")];
        return c.json(await take(c.var, (admin) => admin.ban(handle, sent.reason)), 200);
      },
    )
    .openapi(
      adminRoute("delete", "/admin/users/{handle}/ban", {
        summary: "Lift a ban",
        output,
      }),
      async (c) => {
        const handle = c.req.param("handle");
        return c.json(await take(c.var, (admin) => admin.unban(handle)), 200);
      },
    )
    .openapi(
      adminRoute("post", "/admin/users/{handle}/mute", {
        summary: "Keep a player from writing in chat",
        input: z.object({ hours: wholeNumber(MUTE_HOURS).default(24) }),
        output,
      }),
      async (c) => {
        const [handle, { hours }] = [c.req.param("handle"), c.req.valid("json")];
        return c.json(await take(c.var, (admin) => admin.mute(handle, hours)), 200);
      },
    )
    .openapi(
      adminRoute("delete", "/admin/users/{handle}/mute", {
        summary: "Let them write again",
        output,
      }),
      async (c) => {
        const handle = c.req.param("handle");
        return c.json(await take(c.var, (admin) => admin.unmute(handle)), 200);
      },
    )
    .openapi(
      adminRoute("post", "/admin/users/{handle}/cards", {
        summary: "On a site for members, let a leader make cards, or stop them",
        input: z.object({ allowed: z.boolean() }),
        output,
      }),
      async (c) => {
        const [handle, { allowed }] = [c.req.param("handle"), c.req.valid("json")];
        return c.json(await take(c.var, (admin) => admin.allowCards(handle, allowed)), 200);
      },
    )
    .openapi(
      adminRoute("post", "/admin/users/{handle}/name", {
        summary: "Rename a player",
        input: z.object({ name: line(1, 40) }),
        output,
      }),
      async (c) => {
        const [handle, { name }] = [c.req.param("handle"), c.req.valid("json")];
        return c.json(await take(c.var, (admin) => admin.rename(handle, name)), 200);
      },
    )
    .openapi(
      adminRoute("delete", "/admin/games/{id}/chat/{room}/{number}", {
        summary: "Remove a message",
        output,
      }),
      async (c) => {
        const { id, room, number } = c.req.param();
        const place = parse(messagePlace, { room, number: Number(number) });
        return c.json(await take(c.var, (admin) => admin.removeMessage(id, place)), 200);
      },
    )
    .openapi(
      adminRoute("post", "/admin/games/{id}/unlist", {
        summary: "Take a game off the public lists",
        output,
      }),
      async (c) => {
        const id = c.req.param("id");
        return c.json(await take(c.var, (admin) => admin.unlistGame(id)), 200);
      },
    )
    .openapi(
      adminRoute("post", "/admin/tournaments/{id}/unlist", {
        summary: "Take a tournament and its games off the public lists",
        output,
      }),
      async (c) => {
        const id = plainCode(c.req.param("id"));
        return c.json(await take(c.var, (admin) => admin.unlistTournament(id)), 200);
      },
    )
    .openapi(
      adminRoute("post", "/admin/tournaments/{id}/name", {
        summary: "Rename a tournament",
        input: z.object({ name: publicName(1, 40) }),
        output,
      }),
      async (c) => {
        const [id, { name }] = [plainCode(c.req.param("id")), c.req.valid("json")];
        return c.json(await take(c.var, (admin) => admin.renameTournament(id, name)), 200);
      },
    )
    .openapi(
      adminRoute("post", "/admin/reports/{id}/close", {
        summary: "Mark a report as dealt with",
        output,
      }),
      async (c) => {
        const id = c.req.param("id");
        return c.json(await take(c.var, (admin) => admin.closeReport(id)), 200);
      },
    );
}
