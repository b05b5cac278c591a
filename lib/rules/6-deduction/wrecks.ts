import type { Point } from "../1-sea/point";
import type { Rules, ShipKind } from "../2-setup/rules";
import type { Hull } from "../3-fleet/ship";
import { extentOf, extentOfPoint, tooClose } from "../3-fleet/spacing";
import { type Tracking, untriedPoints } from "../4-shots/tracking";
import { canExplain, gatherEvidence, sinkingsIn } from "./evidence";

/** A sunken ship whose place is certain. */
export interface Wreck extends ShipKind, Hull {}

/** A sinking does not tell where the ship lay, but the shooter's other shots nearly always do. */
export function findWrecks(rules: Rules, tracking: Tracking): Wreck[] {
  const evidence = gatherEvidence(rules, tracking);
  const sinkings = sinkingsIn(evidence);
  return sinkings.flatMap((sinking) => {
    const others = sinkings.filter((other) => other !== sinking);
    const [only, another] = sinking.berths.filter(
      (berth) => sinking.berths.length === 1 || canExplain(evidence, [berth], others),
    );
    if (!only || another) return [];
    return [{ ...sinking.kind, at: only.at, direction: only.direction }];
  });
}

/** The untried points that the spacing rule keeps empty around these wrecks. */
export function provenEmpty(rules: Rules, tracking: Tracking, wrecks: readonly Hull[]): Point[] {
  const extents = wrecks.map(extentOf);
  return untriedPoints(rules, tracking).filter((point) =>
    extents.some((extent) => tooClose(rules.spacing, extent, extentOfPoint(point))),
  );
}
