import { allPoints, type Point, pointKey, type Size, samePoint } from "../1-sea/point";
import { type Rules, type ShipKind, sameKind } from "../2-setup/rules";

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

/** The shots a player has fired, in order: all that they know of the other fleet. */
export type Tracking = readonly Shot[];

export function hasTried(tracking: Tracking, point: Point): boolean {
  return tracking.some((shot) => samePoint(shot.point, point));
}

export function untriedPoints(size: Size, tracking: Tracking): Point[] {
  const tried = new Set(tracking.map((shot) => pointKey(shot.point)));
  return allPoints(size).filter((point) => !tried.has(pointKey(point)));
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
