import { cellCount } from "../1-sea/cell-set";
import type { Candidate } from "../3-fleet/candidates";
import type { Constraints } from "./knowledge";

/** One way to place the next ship. A wreck belongs to no group. */
export interface Step {
  readonly candidate: Candidate;
  readonly group: number | null;
}

/**
 * A partial layout, built up by steps: first each wreck, then a ship through each hit that is not
 * yet covered. Once no step is needed it explains every answer, and its other ships are untouched.
 */
export class Scenario {
  readonly steps: Step[] = [];
  /** For each group, how many of its ships are not placed. */
  readonly unplaced: number[];
  /** For each cell, how many placed ships keep it clear. */
  readonly #claims: Uint8Array;

  constructor(readonly constraints: Constraints) {
    this.unplaced = constraints.afloat.map((group) => group.count);
    this.#claims = new Uint8Array(cellCount(constraints.rules));
  }

  fits(candidate: Candidate): boolean {
    for (const cell of candidate.cells.list) if (this.#claims[cell]) return false;
    return true;
  }

  /** Null when the scenario is complete, and empty when it is a dead end. */
  nextSteps(): Step[] | null {
    const { sinkings, hits, afloat } = this.constraints;
    const steps: Step[] = [];
    const offer = (candidates: readonly Candidate[], group: number | null): void => {
      for (const candidate of candidates)
        if (this.fits(candidate)) steps.push({ candidate, group });
    };
    const wreck = sinkings[this.steps.length];
    if (wreck) {
      offer(wreck.candidates, null);
      return steps;
    }
    const loose = hits.find((hit) => !this.#claims[hit]);
    if (loose === undefined) return null;
    for (const [group, ships] of afloat.entries()) {
      if (this.unplaced[group]) offer(ships.woundedAt(loose), group);
    }
    return steps;
  }

  /** Gives how many different ships could have taken the step. */
  take(step: Step): number {
    this.steps.push(step);
    return this.#mark(step, 1);
  }

  undo(): void {
    const step = this.steps.pop();
    if (step) this.#mark(step, -1);
  }

  #mark({ candidate, group }: Step, change: 1 | -1): number {
    for (const cell of candidate.keptClear.list)
      this.#claims[cell] = (this.#claims[cell] as number) + change;
    if (group === null) return 1;
    const ships = this.unplaced[group] as number;
    this.unplaced[group] = ships - change;
    return ships;
  }
}

/**
 * Visits every scenario that explains the answers, with the number of ways to name its ships.
 * False means that it gave up, after `mostSteps` or because `visit` gave false.
 */
export function forEachScenario(
  constraints: Constraints,
  mostSteps: number,
  visit: (scenario: Scenario, ways: number) => boolean,
): boolean {
  const scenario = new Scenario(constraints);
  let stepsLeft = mostSteps;
  function extend(ways: number): boolean {
    const steps = scenario.nextSteps();
    if (!steps) return visit(scenario, ways);
    for (const step of steps) {
      if (stepsLeft-- <= 0 || !extend(ways * scenario.take(step))) return false;
      scenario.undo();
    }
    return true;
  }
  return extend(constraints.namings);
}

/** The candidates of each ship that a scenario has not placed, longest first. */
export function untouchedShips({ constraints, unplaced }: Scenario): (readonly Candidate[])[] {
  const ships: (readonly Candidate[])[] = [];
  for (const [group, { untouched }] of constraints.afloat.entries()) {
    for (let ship = 0; ship < (unplaced[group] as number); ship++) ships.push(untouched);
  }
  return ships;
}
