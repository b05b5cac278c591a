import type { Level } from "@/lib/rules";
import { cadet, captain, fireAtRandom } from "./hunters";
import type { Strategy } from "./situation";

export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  random: fireAtRandom,
  cadet,
  captain,
};
