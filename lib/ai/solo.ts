import type { Hunt, Shot } from "@/lib/rules";
import {
  accepted,
  type Board,
  fireInHunt,
  huntOf,
  type Random,
  type Rules,
  readShot,
  shotsDue,
} from "@/lib/rules";
import type { ComputerPlayer, Strategy } from "./situation";

/** Lets a player attack a fleet until it is sunk, with nobody firing back. */
export function playHunt(
  player: ComputerPlayer,
  rules: Rules,
  target: Board,
  random: Random,
): Hunt {
  let hunt = huntOf(rules, target);
  for (let shots = shotsDue(hunt); shots > 0; shots = shotsDue(hunt)) {
    const { tracking, weapons } = hunt;
    hunt = accepted(fireInHunt(hunt, player({ rules, tracking, weapons, shots }, random)));
  }
  return hunt;
}

export function huntDown(
  player: ComputerPlayer,
  rules: Rules,
  target: Board,
  random: Random,
): { shots: Shot[]; turns: number } {
  const { moves } = playHunt(player, rules, target, random);
  return { shots: moves.flatMap((move) => move.shots.map(readShot)), turns: moves.length };
}

/** The same with ordinary shots alone. */
export function sinkFleet(strategy: Strategy, rules: Rules, target: Board, random: Random): Shot[] {
  return huntDown((situation) => ({ points: strategy(situation, random) }), rules, target, random)
    .shots;
}
