import type { Point } from "../1-sea/point";
import type { Rules, ShipKind } from "../2-setup/rules";
import { kindOf } from "../2-setup/rules";
import type { Candidate } from "../3-fleet/candidates";
import { pointsOf, type ShipPosition } from "../3-fleet/ship";
import { tooClose } from "../3-fleet/spacing";
import { type Tracking, untriedPoints } from "../4-shots/tracking";
import { type Knowledge, knowledgeOf, type Sinking } from "./knowledge";
import { forEachScenario } from "./scenario";

/** Past this many steps, a place is taken to be possible, so that no wreck is wrongly drawn. */
const MOST_STEPS = 2_000;

/** A sunken ship whose place is certain. */
export interface Wreck extends ShipKind, ShipPosition {}

/** A sinking does not tell where the ship lay, but the shooter's other shots nearly always do. */
export function findWrecks(rules: Rules, tracking: Tracking): Wreck[] {
  const knowledge = knowledgeOf(rules, tracking);
  return knowledge.sinkings.flatMap((sinking) => {
    const { kind, candidates } = sinking;
    const isPossible = (each: Candidate): boolean =>
      candidates.length === 1 || mayHaveLain(knowledge, sinking, each);
    const first = candidates.findIndex(isPossible);
    const only = candidates[first];
    if (!only || candidates.slice(first + 1).some(isPossible)) return [];
    return { ...kindOf(kind), points: only.points, direction: only.direction };
  });
}

/** Whether, with this wreck there, the other ships can account for every hit. */
function mayHaveLain(knowledge: Knowledge, sinking: Sinking, candidate: Candidate): boolean {
  const others = knowledge.sinkings.filter((other) => other !== sinking);
  const sinkings = [{ ...sinking, candidates: [candidate] }, ...others];
  const stopAtTheFirst = (): boolean => false;
  return !forEachScenario({ ...knowledge, sinkings }, MOST_STEPS, stopAtTheFirst);
}

/** The untried points that the spacing rule keeps empty around these wrecks. */
export function provenEmpty(
  rules: Rules,
  tracking: Tracking,
  wrecks: readonly ShipPosition[],
): Point[] {
  const wreckage = wrecks.flatMap(pointsOf);
  return untriedPoints(rules, tracking).filter((point) =>
    wreckage.some((other) => tooClose(rules.spacing, point, other)),
  );
}
