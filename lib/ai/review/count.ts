import type { Rules, Tracking } from "@/lib/rules";
import {
  type Candidate,
  cellCount,
  forEachScenario,
  type Knowledge,
  knowledgeOf,
  type Scenario,
  untouchedShips,
} from "@/lib/rules";
import { spread } from "../tally";
import { counterFor, hasFormula } from "./last-three";

/** The layouts that agree with a player's answers. Ships of equal length count as different. */
export interface LayoutCounts {
  readonly layouts: number;
  /** For each cell, how many of them have a ship there. */
  readonly covering: Float64Array;
}

const COUNTED_TOGETHER = 3;

/**
 * Lists the scenarios that cover the hits, then places untouched ships one by one until three are
 * left, which are counted together. Null if that would take more than `budget` looks at a candidate.
 */
export function countLayouts(
  rules: Rules,
  tracking: Tracking,
  budget = Infinity,
): LayoutCounts | null {
  const knowledge = knowledgeOf(rules, tracking);
  if (budget < Infinity && !isAffordable(knowledge, budget)) return null;
  const covering = new Float64Array(cellCount(rules));
  const countFew = counterFor(rules);

  function countUntouched(
    scenario: Scenario,
    ships: readonly (readonly Candidate[])[],
    times: number,
  ): number {
    if (ships.length === 0) return 1;
    const open = ships.map((candidates) =>
      candidates.filter((candidate) => scenario.fits(candidate)),
    );
    const [first = [], ...rest] = open;
    if (ships.length === 1) {
      for (const candidate of first) spread(covering, candidate.cells.list, times);
      return first.length;
    }
    if (ships.length <= COUNTED_TOGETHER) return countFew(open, times, covering);
    let total = 0;
    for (const candidate of first) {
      scenario.take({ candidate, group: null });
      const layouts = countUntouched(scenario, rest, times);
      scenario.undo();
      spread(covering, candidate.cells.list, times * layouts);
      total += layouts;
    }
    return total;
  }

  let layouts = 0;
  forEachScenario(knowledge, Infinity, (scenario, ways) => {
    const found = ways * countUntouched(scenario, untouchedShips(scenario), ways);
    for (const { candidate } of scenario.steps) spread(covering, candidate.cells.list, found);
    layouts += found;
    return true;
  });
  return { layouts, covering };
}

/** What a step of a scenario costs, in looks at a candidate. */
const STEP_COST = 30;

function isAffordable(knowledge: Knowledge, budget: number): boolean {
  let cost = 0;
  return forEachScenario(knowledge, budget / STEP_COST, (scenario) => {
    const sizes = untouchedShips(scenario).map((candidates) => candidates.length);
    const placings = sizes.slice(0, -COUNTED_TOGETHER).reduce((product, size) => product * size, 1);
    const together = sizes.slice(-COUNTED_TOGETHER).reduce((sum, size) => sum + size, 0);
    cost += placings * together * (hasFormula(knowledge.rules) ? 5 : together / 2);
    return cost <= budget;
  });
}
