import { z } from "zod";
import { label } from "@/lib/protocol/text";
import { LEVELS } from "@/lib/rules";
import { takeTurn } from "../matches/take-turn";
import { workshopTurn } from "../matches/workshop-turn";
import { parse } from "../refused";
import type { Call, Route } from "./route";

const newMatchQuery = z.object({
  level: z.string().toLowerCase().pipe(z.enum(LEVELS)).default("random"),
  name: label(1, 40).default("Client"),
});

/** The turn protocol, at the site's root. It needs no account. */
export const MATCH_ROUTES: readonly Route[] = [
  { method: "GET", path: "/new_game", run: newMatch },
  { method: "POST", path: "/new_game", run: newMatch },
  {
    method: "POST",
    path: "/take_turn",
    run: async (call) => takeTurn(call.services.matches, await turnIn(call)),
  },
  {
    method: "POST",
    path: "/turn",
    run: async (call) => workshopTurn(call.services.matches, await turnIn(call)),
  },
];

async function newMatch({ services, query, body, address, origin }: Call): Promise<object> {
  const { level, name } = parse(
    newMatchQuery,
    Object.assign({}, await body().catch(() => null), query),
  );
  await services.limits.spend("matches", address);
  const { id, watchId } = await services.matches.create(level, name);
  const watch = `${services.settings.publicUrl ?? origin}/match/${watchId}`;
  return { gameID: id, game_id: id, watch };
}

async function turnIn({ services, address, body }: Call): Promise<unknown> {
  await services.limits.spend("turns", address);
  return body();
}
