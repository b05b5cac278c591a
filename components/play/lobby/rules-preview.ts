import type { Refusal, Rules, ShipPosition } from "@/lib/rules";
import { randomFleet, seededRandom, whyUnplayable } from "@/lib/rules";

/** Why some rules cannot be played, or else a fleet to show on their board. */
export function previewOf(rules: Rules): {
  refusal: Refusal | null;
  layout: readonly ShipPosition[];
} {
  const refusal = whyUnplayable(rules);
  return { refusal, layout: refusal ? [] : randomFleet(rules, seededRandom(1)) };
}
