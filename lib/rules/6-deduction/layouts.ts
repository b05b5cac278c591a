import type { Point } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import type { Shot } from "../4-shots/tracking";
import { kindSunkBy, shotsIn, type Tracking } from "../4-shots/tracking";
import { type Constraints, knowledgeOf } from "./knowledge";
import { forEachScenario, type Scenario, type Step } from "./scenario";

const STEPS_TO_FIT_A_FLEET = 20_000;

/** One layout of the whole fleet, which is nearly always the first that it tries. "unknown" is for giving up. */
export function findLayout(
  constraints: Constraints,
  mostSteps = Infinity,
): readonly Step[] | "none" | "unknown" {
  let stepsLeft = mostSteps;
  let layout: readonly Step[] | undefined;

  function placeTheRest(scenario: Scenario): boolean {
    const group = scenario.unplaced.findIndex((ships) => ships > 0);
    const ships = constraints.afloat[group];
    if (!ships) {
      layout = scenario.steps;
      return true;
    }
    for (const candidate of ships.untouched) {
      if (stepsLeft-- <= 0) return true;
      if (!scenario.fits(candidate)) continue;
      scenario.take({ candidate, group });
      if (placeTheRest(scenario)) return true;
      scenario.undo();
    }
    return false;
  }

  const triedAll = forEachScenario(constraints, mostSteps, (scenario) => {
    // A hit that is only supposed can lie in a ship's margin, and so be claimed but not covered.
    const isCovered = (hit: number): boolean =>
      scenario.steps.some(({ candidate }) => candidate.cells.has(hit));
    return !(constraints.hits.every(isCovered) && placeTheRest(scenario));
  });
  return triedAll ? "none" : (layout ?? "unknown");
}

/**
 * Whether no layout has a ship at an untried or doubtful cell. False if `mostSteps` cannot show it, and when no
 * fleet fits the answers at all, as a faulty program's may not.
 */
export function isRuledOut(constraints: Constraints, cell: number, mostSteps: number): boolean {
  const supposed = { ...constraints, hits: [cell, ...constraints.hits] };
  return (
    findLayout(supposed, mostSteps) === "none" && findLayout(constraints, mostSteps) !== "none"
  );
}

/** Whether every layout has a ship at an untried or doubtful point. False if `mostSteps` cannot show it. */
export function isSure(rules: Rules, tracking: Tracking, point: Point, mostSteps: number): boolean {
  return (
    findLayout(knowledgeOf(rules, [...tracking, { point, holdsShip: false }]), mostSteps) === "none"
  );
}

/** Whether some legal fleet would have given these answers. In doubt, it is taken that one would. */
export function fitsSomeFleet(rules: Rules, tracking: Tracking): boolean {
  const knowledge = knowledgeOf(rules, tracking);
  const isUnheardOf = (shot: Shot): boolean => shot.result === "sunk" && !kindSunkBy(rules, shot);
  const hasSuchShips = !shotsIn(tracking).some(isUnheardOf) && knowledge.namings > 0;
  return hasSuchShips && findLayout(knowledge, STEPS_TO_FIT_A_FLEET) !== "none";
}
