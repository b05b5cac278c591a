import type { Level } from "@/lib/protocol/levels";
import { type Hull, type Random, type Rules, randomFleet } from "@/lib/rules";
import { admiral } from "./admiral";
import { cadet, captain, fireAtRandom } from "./hunters";
import { drawLayout } from "./priors";
import type { Strategy } from "./situation";

export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  random: fireAtRandom,
  cadet,
  captain,
  admiral,
};

/** The layout that a computer player hides its own ships in. */
export function hideFleet(level: Level, rules: Rules, random: Random): Hull[] {
  return level === "admiral" ? drawLayout("admiral", rules, random) : randomFleet(rules, random);
}
