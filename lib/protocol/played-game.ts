import { z } from "zod";
import { LIMITS } from "@/lib/rules";
import { handicap, placements, seat, shotsCommand } from "./commands";
import { rulesInput } from "./rules-input";

/** A whole game that was played elsewhere. Each move is by whoever is to fire, unless somebody resigns. */
export const playedGame = z.object({
  rules: rulesInput,
  first: seat,
  teams: z.boolean().optional(),
  handicap: z.array(handicap).optional(),
  fleets: z.array(placements).min(LIMITS.seats.min).max(LIMITS.seats.max),
  moves: z.array(
    z.union([
      z.strictObject({ resigns: seat }),
      shotsCommand.omit({ commandId: true, version: true }),
    ]),
  ),
});
