import {
  type Direction,
  isWithin,
  neighbours,
  type Point,
  type Size,
  squareAround,
  step,
} from "../1-sea/point";
import type { Weapon } from "../2-setup/armoury";
import type { SeaMap } from "../2-setup/sea";
import { isAtSea } from "../2-setup/sea";
import type { WeaponMove } from "./move";
import { hasTried, type Tracking } from "./tracking";

interface WeaponRule {
  /** The points that it covers, in the order in which it meets them. */
  area(map: SeaMap, move: WeaponMove): Point[];
  /**
   * It fires at each untried point; or it runs in from an edge, and fires at them until one is a
   * hit; or it shows what each point holds.
   */
  readonly effect: "fires" | "runs" | "looks";
}

export const WEAPON_RULES: Readonly<Record<Weapon, WeaponRule>> = {
  bomb: { effect: "fires", area: (size, { point }) => [point, ...neighbours(size, point)] },
  torpedo: { effect: "runs", area: laneFrom },
  radar: { effect: "looks", area: (size, { point }) => squareAround(size, point) },
};

/** The water that a weapon covers, tried or not. */
export function areaOf(size: SeaMap, move: WeaponMove): Point[] {
  return WEAPON_RULES[move.weapon].area(size, move).filter((point) => isAtSea(size, point));
}

/** The untried points that it could reach. A torpedo may stop short of the last. */
export function reachOf(size: SeaMap, tracking: Tracking, move: WeaponMove): Point[] {
  return areaOf(size, move).filter((point) => !hasTried(tracking, point));
}

/** Whether something that runs this way comes onto the board here. */
export function isEntry(size: Size, point: Point, direction: Direction): boolean {
  return !isWithin(size, step(point, direction, -1));
}

/** It ends at land, or at the far edge. */
function laneFrom(map: SeaMap, { point, direction = "right" }: WeaponMove): Point[] {
  const lane: Point[] = [];
  for (let next = point; isAtSea(map, next); next = step(next, direction)) lane.push(next);
  return lane;
}
