import type { Rules } from "./rules";
import { hasShapes } from "./rules";

/** What a program must know of, beyond straight ships on open water and an answer to every shot. */
export const EXTRAS = ["land", "shapes", "counts", "nothing", "seats"] as const;
export type Extra = (typeof EXTRAS)[number];

export function extrasIn(rules: Rules, seats = 2): Extra[] {
  const needs: Record<Extra, boolean> = {
    land: rules.land !== undefined,
    shapes: hasShapes(rules),
    counts: rules.announce === "counts",
    nothing: rules.announce === "nothing",
    seats: seats > 2,
  };
  return EXTRAS.filter((extra) => needs[extra]);
}
