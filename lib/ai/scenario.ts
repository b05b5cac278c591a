import { cellCount, type Slot } from "./grid";
import type { Knowledge } from "./knowledge";

/** One way to place the next ship. A wreck belongs to no group. */
export interface Step {
  readonly slot: Slot;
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

  constructor(readonly knowledge: Knowledge) {
    this.unplaced = knowledge.afloat.map((group) => group.count);
    this.#claims = new Uint8Array(cellCount(knowledge.rules));
  }

  fits(slot: Slot): boolean {
    for (const cell of slot.cells) if (this.#claims[cell]) return false;
    return true;
  }

  /** Null when the scenario is complete, and empty when it is a dead end. */
  nextSteps(): Step[] | null {
    const { wrecks, hits, afloat } = this.knowledge;
    const steps: Step[] = [];
    const offer = (slots: readonly Slot[], group: number | null): void => {
      for (const slot of slots) if (this.fits(slot)) steps.push({ slot, group });
    };
    const wreck = wrecks[this.steps.length];
    if (wreck) {
      offer(wreck, null);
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

  #mark({ slot, group }: Step, change: 1 | -1): number {
    for (const cell of slot.keptClear) this.#claims[cell] = (this.#claims[cell] as number) + change;
    if (group === null) return 1;
    const candidates = this.unplaced[group] as number;
    this.unplaced[group] = candidates - change;
    return candidates;
  }
}

/**
 * Visits every scenario that explains the answers, with the number of ways to name its ships.
 * False means that it gave up, after `mostSteps` or because `visit` gave false.
 */
export function forEachScenario(
  knowledge: Knowledge,
  mostSteps: number,
  visit: (scenario: Scenario, ways: number) => boolean,
): boolean {
  const scenario = new Scenario(knowledge);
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
  return extend(knowledge.namings);
}

/** The slots of each ship that a scenario has not placed, longest first. */
export function untouchedShips({ knowledge, unplaced }: Scenario): (readonly Slot[])[] {
  const ships: (readonly Slot[])[] = [];
  for (const [group, { untouched }] of knowledge.afloat.entries()) {
    for (let ship = 0; ship < (unplaced[group] as number); ship++) ships.push(untouched);
  }
  return ships;
}
