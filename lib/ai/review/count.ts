import type { Rules, Sighting, Tracking } from "@/lib/rules";
import { cellCount, type Slot, spread } from "../grid";
import { type Knowledge, knowledgeOf } from "../knowledge";
import { forEachScenario, type Scenario, untouchedShips } from "../scenario";
import { counterFor } from "./last-three";

/** The layouts that agree with a player's answers. Ships of equal length count as different. */
export interface Census {
  readonly layouts: number;
  /** For each cell, how many of them have a ship there. */
  readonly covering: Float64Array;
}

const COUNTED_TOGETHER = 3;

/**
 * Lists the scenarios that cover the hits, then places untouched ships one by one until three are
 * left, which are counted together. Null if that would take more than `budget` looks at a slot.
 */
export function countLayouts(
  rules: Rules,
  tracking: Tracking,
  budget = Infinity,
  sightings: readonly Sighting[] = [],
): Census | null {
  const knowledge = knowledgeOf(rules, tracking, sightings);
  if (budget < Infinity && !isAffordable(knowledge, budget)) return null;
  const covering = new Float64Array(cellCount(rules));
  const countFew = counterFor(rules);

  function countUntouched(
    scenario: Scenario,
    ships: readonly (readonly Slot[])[],
    times: number,
  ): number {
    if (ships.length === 0) return 1;
    const open = ships.map((slots) => slots.filter((slot) => scenario.fits(slot)));
    const [first = [], ...rest] = open;
    if (ships.length === 1) {
      for (const slot of first) spread(covering, slot.cells, times);
      return first.length;
    }
    if (ships.length <= COUNTED_TOGETHER) return countFew(open, times, covering);
    let total = 0;
    for (const slot of first) {
      scenario.take({ slot, group: null });
      const layouts = countUntouched(scenario, rest, times);
      scenario.undo();
      spread(covering, slot.cells, times * layouts);
      total += layouts;
    }
    return total;
  }

  let layouts = 0;
  forEachScenario(knowledge, Infinity, (scenario, ways) => {
    const found = ways * countUntouched(scenario, untouchedShips(scenario), ways);
    for (const { slot } of scenario.steps) spread(covering, slot.cells, found);
    layouts += found;
    return true;
  });
  return { layouts, covering };
}

/** What a step of a scenario costs, in looks at a slot. */
const STEP_COST = 30;

function isAffordable(knowledge: Knowledge, budget: number): boolean {
  let cost = 0;
  return forEachScenario(knowledge, budget / STEP_COST, (scenario) => {
    const sizes = untouchedShips(scenario).map((slots) => slots.length);
    const placings = sizes.slice(0, -COUNTED_TOGETHER).reduce((product, size) => product * size, 1);
    const together = sizes.slice(-COUNTED_TOGETHER).reduce((sum, size) => sum + size, 0);
    cost += placings * together * (knowledge.rules.spacing === "touching" ? 5 : together / 2);
    return cost <= budget;
  });
}
