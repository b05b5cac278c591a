import { learnPrior } from "@/lib/ai/habits";
import { hideFleet, STRATEGIES } from "@/lib/ai/levels";
import { namedPrior, type Prior } from "@/lib/ai/priors";
import type { Level } from "@/lib/protocol/levels";
import {
  type Hull,
  type Point,
  parseFleet,
  type Random,
  type Rules,
  type Tracking,
} from "@/lib/rules";

export interface ComputerTurn {
  readonly level: Level;
  readonly tracking: Tracking;
  readonly shots: number;
  /** The opponent's earlier fleets, as text. Each game has an array of its own. */
  readonly lessons: readonly string[];
}

const priors = new WeakMap<readonly string[], Prior>();

function priorFor(rules: Rules, lessons: readonly string[]): Prior {
  const fleets = (): Hull[][] => lessons.map((text) => parseFleet(text) ?? []);
  const prior = priors.get(lessons) ?? learnPrior(rules, namedPrior("people", rules), fleets());
  priors.set(lessons, prior);
  return prior;
}

export function computerSearches(random: Random) {
  return {
    hideFleet: (rules: Rules, level: Level): Hull[] => hideFleet(level, rules, random),
    chooseShots: (rules: Rules, { level, tracking, shots, lessons }: ComputerTurn): Point[] =>
      STRATEGIES[level]({ rules, tracking, shots, prior: priorFor(rules, lessons) }, random),
  };
}
