import { learnPrior } from "@/lib/ai/habits";
import { hideFleet, STRATEGIES } from "@/lib/ai/levels";
import { namedPrior, type Prior } from "@/lib/ai/priors";
import {
  type Hull,
  type Level,
  type Point,
  parseFleet,
  type Random,
  type Rules,
  randomFleet,
  type Tracking,
  whyUnplayable,
} from "@/lib/rules";

export interface ComputerTurn {
  readonly level: Level;
  readonly tracking: Tracking;
  readonly shots: number;
  /** The opponent's earlier fleets, as text. */
  readonly lessons: readonly string[];
}

const priors = new WeakMap<readonly string[], Prior>();

function priorFor(rules: Rules, lessons: readonly string[]): Prior {
  const fleets = (): Hull[][] => lessons.map((text) => parseFleet(text) ?? []);
  const prior = priors.get(lessons) ?? learnPrior(rules, namedPrior("people", rules), fleets());
  priors.set(lessons, prior);
  return prior;
}

/** The searches whose cost depends on the rules. What they take and give is plain data. */
export function plannerTasks(random: Random) {
  return {
    whyUnplayable,
    drawFleet: (rules: Rules, level?: Level): Hull[] =>
      level ? hideFleet(level, rules, random) : randomFleet(rules, random),
    chooseShots: (rules: Rules, { level, tracking, shots, lessons }: ComputerTurn): Point[] =>
      STRATEGIES[level]({ rules, tracking, shots, prior: priorFor(rules, lessons) }, random),
  };
}

export type PlannerTasks = ReturnType<typeof plannerTasks>;
