import {
  type Random,
  type Rules,
  randomFleet,
  type ShipPosition,
  whyUnplayable,
} from "@/lib/rules";
import { refusedByRules } from "@/lib/server/platform/refused";
import type { Searcher } from "@/lib/server/platform/searcher";

export function fleetSearches(random: Random) {
  return { whyUnplayable, drawFleet: (rules: Rules): ShipPosition[] => randomFleet(rules, random) };
}

export type FleetSearcher = Searcher<ReturnType<typeof fleetSearches>>;

export async function requirePlayable(
  fleets: FleetSearcher,
  userId: string,
  rules: Rules,
): Promise<void> {
  const refusal = await fleets.run(userId, "whyUnplayable", rules);
  if (refusal) throw refusedByRules(refusal);
}
