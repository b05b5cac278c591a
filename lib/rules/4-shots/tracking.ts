import { CellSet, cellOf, pointAt } from "../1-sea/cell-set";
import { type Point, type Size, samePoint } from "../1-sea/point";
import { type Rules, type ShipKind, sameKind } from "../2-setup/rules";
import { seaOf } from "../2-setup/sea";

export type ShotResult = "miss" | "hit" | "sunk";

/** What the other side says about a shot. */
export interface Answer {
  readonly result: ShotResult;
  /** The ship's name, when the rules announce it. */
  readonly ship?: string;
  /** Given for a sinking only when ships of different lengths share that name. */
  readonly length?: number;
}

export interface Shot extends Answer {
  readonly point: Point;
}

/** What a radar showed of one point, without firing at it. */
export interface Sighting {
  readonly point: Point;
  readonly holdsShip: boolean;
}

/** Something that a shooter was told about a board. */
export type Observation = Shot | Sighting;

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

export function hasTried(tracking: Tracking, point: Point): boolean {
  return tracking.some((each) => samePoint(each.point, point) && isShot(each));
}

export function untriedPoints(size: Size, tracking: Tracking): Point[] {
  const tried = new CellSet(shotsIn(tracking).map((shot) => cellOf(size, shot.point)));
  return seaOf(size)
    .list.filter((cell) => !tried.has(cell))
    .map((cell) => pointAt(size, cell));
}

/** The kind of ship that an answer sank, if it sank one. */
export function kindSunkBy(rules: Rules, answer: Answer): ShipKind | undefined {
  if (answer.result !== "sunk") return undefined;
  return rules.fleet.find(
    (kind) => kind.name === answer.ship && kind.length === (answer.length ?? kind.length),
  );
}

export interface ShipStatus extends ShipKind {
  readonly sunk: boolean;
}

/** The fleet in order, with the ships that these answers sank crossed off. */
export function fleetStatus(rules: Rules, answers: readonly Answer[]): ShipStatus[] {
  const sinkings = answers.flatMap((answer) => kindSunkBy(rules, answer) ?? []);
  return rules.fleet.map((kind) => {
    const index = sinkings.findIndex((sunk) => sameKind(kind, sunk));
    if (index >= 0) sinkings.splice(index, 1);
    return { name: kind.name, length: kind.length, sunk: index >= 0 };
  });
}

export function kindsAfloat(rules: Rules, answers: readonly Answer[]): ShipKind[] {
  return fleetStatus(rules, answers).filter((status) => !status.sunk);
}
