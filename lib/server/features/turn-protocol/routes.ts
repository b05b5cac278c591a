import { z } from "zod";
import { LEVELS } from "@/lib/protocol/levels";
import { passesForComputer, publicName } from "@/lib/protocol/names";
import type { Rate } from "@/lib/server/platform/limits";
import { parse } from "@/lib/server/platform/refused";
import { readJson } from "@/lib/server/transport/http/json-body";
import { visitedOrigin, visitorAddress } from "@/lib/server/transport/http/origin";
import { newRouter, type Router } from "@/lib/server/transport/http/route";
import type { Matches } from "./matches";
import { takeTurn } from "./take-turn";
import { workshopTurn } from "./workshop-turn";
import type { Workshops } from "./workshops";

const NEW_MATCHES: Rate = { of: "new_matches", most: 6_000, seconds: 60 };
const MATCH_TURNS: Rate = { of: "match_turns", most: 30_000, seconds: 10 };

const newMatchQuery = z
  .object({
    level: z.string().toLowerCase().pipe(z.enum(LEVELS)).default("random"),
    name: publicName(1, 40).default("Client"),
    workshop: z.coerce.string().optional(),
  })
  // A workshop's table has the computer's levels in it too.
  .refine(({ name, workshop }) => workshop === undefined || !passesForComputer(name), {
    path: ["name"],
    params: { why: "reserved_name" },
  });

/** The turn protocol, at the site's root. It needs no account. */
export function matchRoutes(matches: Matches, workshops: Workshops): Router {
  const router = newRouter();

  router.on(["GET", "POST"], "/new_game", async ({ req: { raw: request }, env }) => {
    const { limits, settings } = env.gate;
    const body = (await readJson(env.body).catch(() => null))?.value;
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const { level, name, workshop } = parse(newMatchQuery, Object.assign({}, body, query));
    await limits.spend(NEW_MATCHES, visitorAddress(request.headers));
    const code = workshop === undefined ? undefined : (await workshops.require(workshop)).code;
    const { id, watchId } = await matches.create(level, name, code);
    const watch = `${settings.publicUrl ?? visitedOrigin(request.headers)}/match/${watchId}`;
    return Response.json({ gameID: id, game_id: id, watch });
  });

  for (const [path, play] of [
    ["/take_turn", takeTurn],
    ["/turn", workshopTurn],
  ] as const) {
    router.post(path, async ({ req: { raw: request }, env: { gate, body } }) => {
      await gate.limits.spend(MATCH_TURNS, visitorAddress(request.headers));
      return Response.json(await play(matches, (await readJson(body)).value));
    });
  }
  return router;
}
