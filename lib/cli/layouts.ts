import { drawLayout, type LayoutKind } from "@/lib/ai/priors";
import { formatFleet, type Rules, seededRandom } from "@/lib/rules";

export interface LayoutsFlags {
  readonly kind: LayoutKind;
  readonly rules: Rules;
  readonly games: number;
  readonly seed: number;
}

/** Prints fleets in the form that `arena --layouts` reads. */
export function layouts({ kind, rules, games, seed }: LayoutsFlags): void {
  const random = seededRandom(seed);
  for (let game = 0; game < games; game++)
    console.log(formatFleet(drawLayout(kind, rules, random)));
}
