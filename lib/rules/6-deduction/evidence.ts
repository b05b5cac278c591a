import { type Point, pointKey } from "../1-sea/point";
import type { Rules, ShipKind } from "../2-setup/rules";
import { type Berth, berthsFor, berthsThrough } from "../3-fleet/berth";
import { covers, pointsOf } from "../3-fleet/ship";
import { extentOfPoint, tooClose } from "../3-fleet/spacing";
import { kindSunkBy, kindsAfloat, type Tracking } from "../4-shots/tracking";

/** Past this many tries, an explanation is assumed to exist, so nothing is wrongly ruled out. */
const SEARCH_BUDGET = 2_000;

export interface Sinking {
  readonly kind: ShipKind;
  readonly berths: readonly Berth[];
}

/** What a shooter's answers say, arranged for asking where ships could lie. */
export interface Evidence {
  readonly rules: Rules;
  readonly tracking: Tracking;
  readonly hits: readonly Point[];
  /** For each point tried, its place in the tracking. */
  readonly orderAt: ReadonlyMap<number, number>;
}

export function gatherEvidence(rules: Rules, tracking: Tracking): Evidence {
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

export function sinkingsIn(evidence: Evidence): Sinking[] {
  return evidence.tracking.flatMap((shot, order): Sinking[] => {
    const kind = kindSunkBy(evidence.rules, shot);
    return kind ? [{ kind, berths: berthsAgreeing(evidence, kind, shot.point, order) }] : [];
  });
}

/** Whether some legal fleet would have given these answers. */
export function fitsSomeFleet(rules: Rules, tracking: Tracking): boolean {
  const evidence = gatherEvidence(rules, tracking);
  const sinkings = tracking.filter((shot) => shot.result === "sunk").length;
  if (sinkings + kindsAfloat(rules, tracking).length !== rules.fleet.length) return false;
  const untouchedBerths = (length: number): Berth[] =>
    berthsFor(rules, length).filter((berth) =>
      pointsOf(berth).every((point) => !evidence.orderAt.has(pointKey(point))),
    );
  return canExplain(evidence, [], sinkingsIn(evidence), untouchedBerths);
}

/**
 * Whether, with some wrecks placed, the other sinkings and the ships afloat can account for every
 * hit. Given `untouchedBerths`, the ships that were never hit must find room too.
 */
export function canExplain(
  evidence: Evidence,
  wrecks: readonly Berth[],
  sinkings: readonly Sinking[],
  untouchedBerths?: (length: number) => Berth[],
): boolean {
  const { rules, tracking, hits } = evidence;
  let budget = SEARCH_BUDGET;

  function explain(
    placed: readonly Berth[],
    [sinking, ...laterSinkings]: readonly Sinking[],
    afloat: readonly ShipKind[],
  ): boolean {
    if (budget-- <= 0) return true;
    const anyWorks = (berths: readonly Berth[], stillAfloat: readonly ShipKind[]): boolean =>
      berths.some(
        (berth) =>
          placed.every((other) => !tooClose(rules.spacing, berth.extent, other.extent)) &&
          explain([...placed, berth], laterSinkings, stillAfloat),
      );
    if (sinking) return anyWorks(sinking.berths, afloat);
    const loose = hits.find((hit) => placed.every((berth) => !covers(berth, hit)));
    if (loose) {
      return afloat.some((kind, index) =>
        anyWorks(berthsAgreeing(evidence, kind, loose, null), afloat.toSpliced(index, 1)),
      );
    }
    const [untouched, ...rest] = afloat;
    return !untouched || !untouchedBerths || anyWorks(untouchedBerths(untouched.length), rest);
  }

  return explain(wrecks, sinkings, kindsAfloat(rules, tracking));
}
