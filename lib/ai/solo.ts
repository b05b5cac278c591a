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
import type { ComputerPlayer, Strategy } from "./situation";

/** Lets a player attack a fleet until it is sunk, with nobody firing back. */
export function huntDown(
  player: ComputerPlayer,
  rules: Rules,
  target: Board,
  random: Random,
): { tracking: Tracking; turns: number } {
  let [hunt, turns] = [huntOf(rules, target), 0];
  for (let shots = shotsDue(hunt); shots > 0; shots = shotsDue(hunt), turns++) {
    const { tracking, weapons, sightings } = hunt;
    hunt = accepted(
      fireInHunt(hunt, player({ rules, tracking, weapons, sightings, shots }, random)),
    );
  }
  return { tracking: hunt.tracking, turns };
}

/** The same with ordinary shots alone. */
export function sinkFleet(
  strategy: Strategy,
  rules: Rules,
  target: Board,
  random: Random,
): Tracking {
  return huntDown((situation) => ({ points: strategy(situation, random) }), rules, target, random)
    .tracking;
}
