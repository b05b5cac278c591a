import { cellCount } from "../1-sea/cell-set";
import type { Point, Size } from "../1-sea/point";
import { allPoints, neighbours } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import { landOn } from "../2-setup/sea";
import type { Random } from "../random";
import { randomBelow, shuffled } from "../random";
import { whyUnplayable } from "./packing";
import { tooClose } from "./spacing";

const SHARE_OF_LAND = 0.1;
const LARGEST_ISLAND = 3;
const MOST_TRIES = 10;

/** The same rules on a new map of small islands. If no map leaves room for the fleet, on open sea. */
export function withRandomLand(rules: Rules, random: Random): Rules {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const mapped = { ...rules, land: landOn(drawIslands(rules, random)) };
    if (!whyUnplayable(mapped)) return mapped;
  }
  return { ...rules, land: undefined };
}

function drawIslands(size: Size, random: Random): Point[] {
  const land: Point[] = [];
  const wanted = Math.round(SHARE_OF_LAND * cellCount(size));
  for (const start of shuffled(random, allPoints(size))) {
    const isApart = (point: Point): boolean =>
      land.every((other) => !tooClose("apart", point, other));
    if (land.length >= wanted || !isApart(start)) continue;
    const shore = shuffled(random, neighbours(size, start).filter(isApart));
    land.push(start, ...shore.slice(0, randomBelow(random, LARGEST_ISLAND)));
  }
  return land;
}
