import { learnPrior } from "@/lib/ai/habits";
import { hideFleet } from "@/lib/ai/levels";
import { namedPrior, type Prior } from "@/lib/ai/priors";
import type { AimedMove, TableTurn } from "@/lib/ai/rivals";
import { playTurn } from "@/lib/ai/rivals";
import type { Level } from "@/lib/protocol/levels";
import { parseFleet, type Random, type Rules, type ShipPosition } from "@/lib/rules";

export interface ComputerTurn extends Omit<TableTurn, "rules"> {
  readonly level: Level;
  /** The opponent's earlier fleets, as text. Each game has an array of its own. */
  readonly studiedFleets: readonly string[];
}

const priors = new WeakMap<readonly string[], Prior>();

function priorFor(rules: Rules, studiedFleets: readonly string[]): Prior {
  const fleets = (): ShipPosition[][] => studiedFleets.map((text) => parseFleet(text) ?? []);
  const prior =
    priors.get(studiedFleets) ?? learnPrior(rules, namedPrior("people", rules), fleets());
  priors.set(studiedFleets, prior);
  return prior;
}

export function computerSearches(random: Random) {
  return {
    hideFleet: (rules: Rules, level: Level): ShipPosition[] => hideFleet(level, rules, random),
    chooseMove: (rules: Rules, { level, studiedFleets, ...turn }: ComputerTurn): AimedMove =>
      playTurn(level, { rules, ...turn }, priorFor(rules, studiedFleets), random),
  };
}
