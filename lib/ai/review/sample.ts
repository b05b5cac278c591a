import type { Knowledge } from "@/lib/rules";
import {
  cellCount,
  knowledgeOf,
  pick,
  type Random,
  type Rules,
  Scenario,
  type Tracking,
  untouchedShips,
} from "@/lib/rules";
import { walkLayouts } from "../layout-walk";
import { UNIFORM } from "../priors";
import { spread } from "../tally";
import type { LayoutCounts } from "./count";

const FEWEST_SAMPLES = 100;

/**
 * Estimates a counts by following random paths through the choices that the exact count lists in
 * full. A path stands for as many layouts as the product of the choices it had.
 */
export function sampleLayouts(
  rules: Rules,
  tracking: Tracking,
  budget: number,
  random: Random,
): LayoutCounts {
  const scenario = new Scenario(knowledgeOf(rules, tracking));
  const covering = new Float64Array(cellCount(rules));
  let [layouts, samples, spent] = [0, 0, 0];

  function followOnePath(): number {
    let weight = scenario.constraints.namings;
    for (let steps = scenario.nextSteps(); steps; steps = scenario.nextSteps()) {
      spent += 10 + steps.length;
      if (steps.length === 0) return 0;
      weight *= steps.length * scenario.take(pick(random, steps));
    }
    for (const candidates of untouchedShips(scenario)) {
      const open = candidates.filter((candidate) => scenario.fits(candidate));
      spent += 10 + candidates.length;
      if (open.length === 0) return 0;
      weight *= open.length;
      scenario.take({ candidate: pick(random, open), group: null });
    }
    return weight;
  }

  for (; spent < budget || samples < FEWEST_SAMPLES; samples++) {
    const weight = followOnePath();
    layouts += weight;
    for (const { candidate } of scenario.steps) spread(covering, candidate.cells.list, weight);
    while (scenario.steps.length > 0) scenario.undo();
  }
  return { layouts: layouts / samples, covering: covering.map((weight) => weight / samples) };
}

/** Among counted salvoes nearly every such path is a dead end, so there the layouts are walked. */
export function walkedCounts(knowledge: Knowledge, budget: number, random: Random): LayoutCounts {
  const layouts = walkLayouts(knowledge, UNIFORM, budget, random);
  const covering = new Float64Array(cellCount(knowledge.rules));
  for (const { cells } of layouts.flat()) spread(covering, cells.list, 1);
  return { layouts: layouts.length, covering };
}
