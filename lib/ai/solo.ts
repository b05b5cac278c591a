import {
  accepted,
  type Board,
  fireInHunt,
  huntOf,
  type Random,
  type Rules,
  shotsDue,
  type Tracking,
} from "@/lib/rules";
import type { Strategy } from "./situation";

/** Lets a strategy fire at a fleet until it is sunk, with nobody firing back. */
export function sinkFleet(
  strategy: Strategy,
  rules: Rules,
  target: Board,
  random: Random,
): Tracking {
  let hunt = huntOf(rules, target);
  for (let shots = shotsDue(hunt); shots > 0; shots = shotsDue(hunt)) {
    hunt = accepted(fireInHunt(hunt, strategy({ rules, tracking: hunt.tracking, shots }, random)));
  }
  return hunt.tracking;
}
