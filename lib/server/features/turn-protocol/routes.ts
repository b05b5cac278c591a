import { z } from "zod";
import { LEVELS } from "@/lib/protocol/levels";
import { passesForComputer, publicName } from "@/lib/protocol/names";
import type { Rate } from "@/lib/server/platform/limits";
import { parse } from "@/lib/server/platform/refused";
import { readJson } from "@/lib/server/transport/http/json-body";
import { visitedOrigin, visitorAddress } from "@/lib/server/transport/http/origin";
import { newRouter, type Router } from "@/lib/server/transport/http/route";
import { MATCH_BYTES, type Matches } from "./matches";
import { takeTurn } from "./take-turn";
import { workshopTurn } from "./workshop-turn";
import type { Workshops } from "./workshops";

const NEW_MATCHES: Rate = { of: "new_matches", most: 6_000, seconds: 60 };
const MATCH_TURNS: Rate = { of: "match_turns", most: 30_000, seconds: 10 };

/** A team's figure depends on who fires back and who hides the fleet, so all meet the same level. */
const WORKSHOP_LEVEL = "random";
const WORKSHOP_LEVEL_WARNING = `In a workshop every team meets the level ${WORKSHOP_LEVEL}, so that their figures can be compared.`;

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
    const { limits, disk, settings } = env.services;
    const body = await readJson(env.body).catch(() => undefined);
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const { level, name, workshop } = parse(newMatchQuery, Object.assign({}, body, query));
    const address = visitorAddress(request.headers);
    await limits.spend(NEW_MATCHES, address);
    await disk.requireRoom(address);
    const code = workshop === undefined ? undefined : (await workshops.require(workshop)).code;
    const isOverruled = code !== undefined && level !== WORKSHOP_LEVEL;
    const { id, watchId } = await matches.create(isOverruled ? WORKSHOP_LEVEL : level, name, code);
    await disk.count(address, MATCH_BYTES);
    const warning = isOverruled ? WORKSHOP_LEVEL_WARNING : undefined;
    const watch = `${settings.publicUrl ?? visitedOrigin(request.headers)}/match/${watchId}`;
    return Response.json({ gameID: id, game_id: id, watch, warning });
  });

  for (const [path, play] of [
    ["/take_turn", takeTurn],
    ["/turn", workshopTurn],
  ] as const) {
    router.post(path, async ({ req: { raw: request }, env: { services, body } }) => {
      const address = visitorAddress(request.headers);
      await services.limits.spend(MATCH_TURNS, address);
      return Response.json(await play(matches, await readJson(body), address));
    });
  }
  return router;
}
