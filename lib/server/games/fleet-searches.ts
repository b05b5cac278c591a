import { type Hull, type Random, type Rules, randomFleet, whyUnplayable } from "@/lib/rules";
import type { Searcher } from "@/lib/server/platform/searcher";

export function fleetSearches(random: Random) {
  return { whyUnplayable, drawFleet: (rules: Rules): Hull[] => randomFleet(rules, random) };
}

export type FleetSearcher = Searcher<ReturnType<typeof fleetSearches>>;
