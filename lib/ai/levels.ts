import type { Level } from "@/lib/protocol/levels";
import { type Random, type Rules, randomFleet, type ShipPosition } from "@/lib/rules";
import { admiral } from "./admiral";
import { admiralsStrike } from "./admirals-weapons";
import { cadet, cadetsStrike, captain, captainsStrike, fireAtRandom } from "./hunters";
import { drawLayout } from "./priors";
import type { ComputerPlayer, Strategy, WeaponStrategy } from "./situation";

export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  random: fireAtRandom,
  cadet,
  captain,
  admiral,
};

function playing(chooseStrike: WeaponStrategy, chooseShots: Strategy): ComputerPlayer {
  return (situation, random) =>
    chooseStrike(situation, random) ?? { points: chooseShots(situation, random) };
}

export const PLAYERS: Readonly<Record<Level, ComputerPlayer>> = {
  random: playing(() => null, fireAtRandom),
  cadet: playing(cadetsStrike, cadet),
  captain: playing(captainsStrike, captain),
  admiral: playing(admiralsStrike, admiral),
};

/** The layout that a computer player hides its own ships in. */
export function hideFleet(level: Level, rules: Rules, random: Random): ShipPosition[] {
  return level === "admiral" ? drawLayout("admiral", rules, random) : randomFleet(rules, random);
}
