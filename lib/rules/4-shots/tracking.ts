import { CellSet, cellOf, pointAt } from "../1-sea/cell-set";
import { type Point, samePoint } from "../1-sea/point";
import { type Rules, type ShipKind, sameKind } from "../2-setup/rules";
import type { SeaMap } from "../2-setup/sea";
import { seaOf } from "../2-setup/sea";

/** "unknown" is a shot of a counted turn in which some shots hit and some missed. */
export const SHOT_RESULTS = ["miss", "hit", "sunk", "unknown"] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

/** What the other side says about a shot. */
export interface Answer {
  readonly result: ShotResult;
  /** The ship's name, when the rules announce it. */
  readonly ship?: string;
  /** These two are given for a sinking only when different ships share that name. */
  readonly length?: number;
  readonly shape?: readonly string[];
}

export interface Shot extends Answer {
  readonly point: Point;
}

/** What a radar showed of one point, without firing at it. */
export interface Sighting {
  readonly point: Point;
  readonly holdsShip: boolean;
}

/** Of these shots, so many hit, and these ships sank. */
export interface Count {
  readonly points: readonly Point[];
  readonly hits: number;
  readonly sunk: readonly ShipKind[];
}

/** Something that a shooter was told about a board. */
export type Observation = Shot | Sighting | Count;

/** All that a shooter knows of one board, in the order that they were told it. */
export type Tracking = readonly Observation[];

export function isShot(observation: Observation): observation is Shot {
  return "result" in observation;
}

export function shotsIn(tracking: Tracking): Shot[] {
  return tracking.filter(isShot);
}

export function sightingsIn(tracking: Tracking): Sighting[] {
  return tracking.filter((observation) => "holdsShip" in observation);
}

export function countsIn(tracking: Tracking): Count[] {
  return tracking.filter((observation) => "points" in observation);
}

/** How many shots have hit, also where it is not known which. */
export function hitsIn(tracking: Tracking): number {
  const told = shotsIn(tracking).filter(({ result }) => result === "hit" || result === "sunk");
  const counted = countsIn(tracking).filter(({ hits, points }) => hits < points.length);
  return counted.reduce((sum, { hits }) => sum + hits, told.length);
}

export function hasTried(tracking: Tracking, point: Point): boolean {
  return tracking.some((each) => isShot(each) && samePoint(each.point, point));
}

export function untriedPoints(size: SeaMap, tracking: Tracking): Point[] {
  const tried = new CellSet(shotsIn(tracking).map((shot) => cellOf(size, shot.point)));
  return seaOf(size)
    .list.filter((cell) => !tried.has(cell))
    .map((cell) => pointAt(size, cell));
}

/** The kind of ship that an answer sank, if it sank one. */
export function kindSunkBy(rules: Rules, answer: Answer): ShipKind | undefined {
  if (answer.result !== "sunk") return undefined;
  const { ship: name = "", length, shape } = answer;
  return rules.fleet.find((kind) =>
    length ? sameKind(kind, { name, length, shape }) : kind.name === name,
  );
}

export interface ShipStatus extends ShipKind {
  readonly sunk: boolean;
}

/** The fleet in order, with the ships crossed off that are known to have sunk. */
export function fleetStatus(rules: Rules, told: readonly (Answer | Observation)[]): ShipStatus[] {
  const sinkings = told.flatMap((each) => {
    if ("sunk" in each) return each.sunk;
    return ("result" in each && kindSunkBy(rules, each)) || [];
  });
  return rules.fleet.map((kind) => {
    const index = sinkings.findIndex((sunk) => sameKind(kind, sunk));
    if (index >= 0) sinkings.splice(index, 1);
    return { ...kind, sunk: index >= 0 };
  });
}

export function kindsAfloat(rules: Rules, told: readonly (Answer | Observation)[]): ShipKind[] {
  return fleetStatus(rules, told).filter((status) => !status.sunk);
}
