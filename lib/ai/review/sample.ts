import { pick, type Random, type Rules, type Sighting, type Tracking } from "@/lib/rules";
import { cellCount, spread } from "../grid";
import { knowledgeOf } from "../knowledge";
import { Scenario, untouchedShips } from "../scenario";
import type { Census } from "./count";

const FEWEST_SAMPLES = 100;

/**
 * Estimates a census by following random paths through the choices that the exact count lists in
 * full. A path stands for as many layouts as the product of the choices it had.
 */
export function sampleLayouts(
  rules: Rules,
  tracking: Tracking,
  budget: number,
  random: Random,
  sightings: readonly Sighting[] = [],
): Census {
  const scenario = new Scenario(knowledgeOf(rules, tracking, sightings));
  const covering = new Float64Array(cellCount(rules));
  let [layouts, samples, spent] = [0, 0, 0];

  function followOnePath(): number {
    let weight = scenario.knowledge.namings;
    for (let steps = scenario.nextSteps(); steps; steps = scenario.nextSteps()) {
      spent += 10 + steps.length;
      if (steps.length === 0) return 0;
      weight *= steps.length * scenario.take(pick(random, steps));
    }
    for (const slots of untouchedShips(scenario)) {
      const open = slots.filter((slot) => scenario.fits(slot));
      spent += 10 + slots.length;
      if (open.length === 0) return 0;
      weight *= open.length;
      scenario.take({ slot: pick(random, open), group: null });
    }
    return weight;
  }

  for (; spent < budget || samples < FEWEST_SAMPLES; samples++) {
    const weight = followOnePath();
    layouts += weight;
    for (const { slot } of scenario.steps) spread(covering, slot.cells, weight);
    while (scenario.steps.length > 0) scenario.undo();
  }
  return { layouts: layouts / samples, covering: covering.map((weight) => weight / samples) };
}
