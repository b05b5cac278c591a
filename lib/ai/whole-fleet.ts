import type { Slot } from "./grid";
import type { Knowledge } from "./knowledge";
import { forEachScenario, type Scenario, untouchedShips } from "./scenario";

/**
 * Whether no layout of the whole fleet has a ship at an untried cell. False if `mostSteps` cannot
 * show it, and when no fleet fits the answers at all, as a faulty program's may not.
 */
export function isRuledOut(knowledge: Knowledge, cell: number, mostSteps: number): boolean {
  return hasNoLayout(knowledge, [cell], mostSteps) && !hasNoLayout(knowledge, [], mostSteps);
}

/** Looks for one layout that covers the cells, which is nearly always the first that it tries. */
function hasNoLayout(knowledge: Knowledge, cells: readonly number[], mostSteps: number): boolean {
  let stepsLeft = mostSteps;

  function mayFit(scenario: Scenario, [slots, ...rest]: readonly (readonly Slot[])[]): boolean {
    if (!slots) return true;
    return slots.some((slot) => {
      if (stepsLeft-- <= 0) return true;
      if (!scenario.fits(slot)) return false;
      scenario.take({ slot, group: null });
      const found = mayFit(scenario, rest);
      scenario.undo();
      return found;
    });
  }

  const supposed = { ...knowledge, hits: [...cells, ...knowledge.hits] };
  return forEachScenario(supposed, mostSteps, (scenario) => {
    // A wreck's margin can claim a cell without covering it.
    const covers = (cell: number): boolean =>
      scenario.steps.some(({ slot }) => slot.cells.includes(cell));
    return !(cells.every(covers) && mayFit(scenario, untouchedShips(scenario)));
  });
}
