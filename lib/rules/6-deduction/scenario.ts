import { CellSet, cellCount } from "../1-sea/cell-set";
import type { Candidate } from "../3-fleet/candidates";
import { NOWHERE } from "../3-fleet/candidates";
import { cached } from "../cached";
import type { Constraints } from "./knowledge";

/** One way to place the next ship, or to call a doubtful cell water. Only a ship afloat has a group. */
export interface Step {
  readonly candidate: Candidate;
  readonly group: number | null;
}

/**
 * A partial layout, built up by steps: first each wreck, then a ship through each hit that is not
 * yet covered, then a ship or water at doubtful cells until each quota is met. Once no step is needed
 * it explains every answer, and its other ships are untouched.
 */
export class Scenario {
  readonly steps: Step[] = [];
  /** For each group, how many of its ships are not placed. */
  readonly unplaced: number[];
  /** For each cell, how many placed ships keep it clear. */
  readonly #claims: Uint8Array;
  /** For each cell its quota, or -1, and for each quota how many more of its cells ships must cover. */
  readonly #quotaAt: Int16Array;
  readonly #wanted: number[];

  constructor(readonly constraints: Constraints) {
    this.unplaced = constraints.afloat.map((group) => group.count);
    this.#claims = new Uint8Array(cellCount(constraints.rules));
    this.#quotaAt = new Int16Array(cellCount(constraints.rules)).fill(-1);
    this.#wanted = constraints.quotas.map((quota) => quota.hits);
    for (const [quota, { cells }] of constraints.quotas.entries())
      for (const cell of cells) this.#quotaAt[cell] = quota;
  }

  fits(candidate: Candidate): boolean {
    for (const cell of candidate.cells.list) if (this.#claims[cell]) return false;
    if (this.#wanted.length === 0) return true;
    this.#supply(candidate, 1);
    const isWanted = this.#wanted.every((wanted) => wanted >= 0);
    this.#supply(candidate, -1);
    return isWanted;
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
    const doubt = loose === undefined ? this.#tightestQuota() : null;
    const cell = loose ?? doubt?.open[0];
    if (doubt && doubt.slack < 0) return steps;
    if (cell === undefined) return null;
    for (const [group, ships] of afloat.entries()) {
      if (this.unplaced[group]) offer(ships.woundedAt(cell), group);
    }
    if (doubt && doubt.slack > 0) steps.push({ candidate: waterAt(cell), group: null });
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

  /** Of those not yet met, the one with the fewest open cells to spare. */
  #tightestQuota(): { open: number[]; slack: number } | null {
    let tightest = null;
    for (const [quota, wanted] of this.#wanted.entries()) {
      if (wanted === 0) continue;
      const open =
        this.constraints.quotas[quota]?.cells.filter((cell) => !this.#claims[cell]) ?? [];
      const slack = open.length - wanted;
      if (!tightest || slack < tightest.slack) tightest = { open, slack };
    }
    return tightest;
  }

  #supply({ cells }: Candidate, change: 1 | -1): void {
    for (const cell of cells.list) {
      const quota = this.#quotaAt[cell] as number;
      if (quota >= 0) this.#wanted[quota] = (this.#wanted[quota] as number) - change;
    }
  }

  #mark({ candidate, group }: Step, change: 1 | -1): number {
    this.#supply(candidate, change);
    for (const cell of candidate.keptClear.list)
      this.#claims[cell] = (this.#claims[cell] as number) + change;
    if (group === null) return 1;
    const ships = this.unplaced[group] as number;
    this.unplaced[group] = ships - change;
    return ships;
  }
}

const waterAt: (cell: number) => Candidate = cached(256, String, (cell: number) => ({
  ...NOWHERE,
  keptClear: new CellSet([cell]),
}));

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
