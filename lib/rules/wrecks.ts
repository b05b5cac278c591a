import { type Berth, berthsThrough } from "./berth";
import { type Point, pointKey } from "./point";
import type { Rules, ShipKind } from "./rules";
import { covers, type Hull, pointsOf } from "./ship";
import { extentOf, extentOfPoint, tooClose } from "./spacing";
import { kindSunkBy, kindsAfloat, type Tracking, untriedPoints } from "./tracking";

/** A sunken ship whose place is certain. */
export interface Wreck extends ShipKind, Hull {}

/** Past this many tries a place counts as possible, so a wreck is left undrawn, never misdrawn. */
const SEARCH_BUDGET = 2_000;

interface Sinking {
  readonly kind: ShipKind;
  readonly berths: readonly Berth[];
}

/** A sinking does not tell where the ship lay, but the shooter's other shots nearly always do. */
export function findWrecks(rules: Rules, tracking: Tracking): Wreck[] {
  const evidence = gatherEvidence(rules, tracking);
  const sinkings = tracking.flatMap((shot, order): Sinking[] => {
    const kind = kindSunkBy(rules, shot);
    return kind ? [{ kind, berths: berthsAgreeing(evidence, kind, shot.point, order) }] : [];
  });
  return sinkings.flatMap((sinking) => {
    const others = sinkings.filter((other) => other !== sinking);
    const [only, another] = sinking.berths.filter(
      (berth) => sinking.berths.length === 1 || leavesAnExplanation(evidence, berth, others),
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

interface Evidence {
  readonly rules: Rules;
  readonly tracking: Tracking;
  readonly hits: readonly Point[];
  /** For each point tried, its place in the tracking. */
  readonly orderAt: ReadonlyMap<number, number>;
}

function gatherEvidence(rules: Rules, tracking: Tracking): Evidence {
  return {
    rules,
    tracking,
    hits: tracking.filter((shot) => shot.result !== "miss").map((shot) => shot.point),
    orderAt: new Map(tracking.map((shot, order) => [pointKey(shot.point), order])),
  };
}

/** Where a ship could lie through a point, if it sank at shot `sunkAt` or, with null, floats. */
function berthsAgreeing(
  { rules, tracking, hits, orderAt }: Evidence,
  kind: ShipKind,
  through: Point,
  sunkAt: number | null,
): Berth[] {
  function segmentAgrees(point: Point): boolean {
    const order = orderAt.get(pointKey(point));
    if (order === undefined) return sunkAt === null;
    if (sunkAt !== null && order >= sunkAt) return order === sunkAt;
    const shot = tracking[order];
    return shot?.result === "hit" && (shot.ship ?? kind.name) === kind.name;
  }
  function crowdsAnotherHit(berth: Berth): boolean {
    return hits.some(
      (hit) => tooClose(rules.spacing, berth.extent, extentOfPoint(hit)) && !covers(berth, hit),
    );
  }
  return berthsThrough(rules, kind.length, through).filter((berth) => {
    const points = pointsOf(berth);
    const floats = points.some((point) => !orderAt.has(pointKey(point)));
    return floats === (sunkAt === null) && points.every(segmentAgrees) && !crowdsAnotherHit(berth);
  });
}

/** Whether, with one wreck here, the other wrecks and the ships afloat can account for every hit. */
function leavesAnExplanation(
  evidence: Evidence,
  wreck: Berth,
  otherSinkings: readonly Sinking[],
): boolean {
  const { rules, tracking, hits } = evidence;
  let budget = SEARCH_BUDGET;

  function explain(
    placed: readonly Berth[],
    [sinking, ...laterSinkings]: readonly Sinking[],
    afloat: readonly ShipKind[],
  ): boolean {
    if (budget-- <= 0) return true;
    const isClear = (berth: Berth): boolean =>
      placed.every((other) => !tooClose(rules.spacing, berth.extent, other.extent));
    if (sinking) {
      return sinking.berths.some(
        (berth) => isClear(berth) && explain([...placed, berth], laterSinkings, afloat),
      );
    }
    const loose = hits.find((hit) => placed.every((berth) => !covers(berth, hit)));
    if (!loose) return true;
    return afloat.some((kind) => {
      const rest = afloat.filter((other) => other !== kind);
      return berthsAgreeing(evidence, kind, loose, null).some(
        (berth) => isClear(berth) && explain([...placed, berth], [], rest),
      );
    });
  }

  return explain([wreck], otherSinkings, kindsAfloat(rules, tracking));
}
