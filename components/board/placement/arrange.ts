import {
  allPoints,
  boundsOf,
  bowOf,
  type Cell,
  DIRECTIONS,
  formatCell,
  type Point,
  type Refusal,
  type Rules,
  type ShipPosition,
  type Size,
  step,
  whyNotHere,
} from "@/lib/rules";

/** How many cells a turning ship may slide to find room. */
const TURNING_SLACK = 2;

/** The hull with its stern as near to `at` as keeps all of it on the board. */
export function moveWithin(size: Size, hull: ShipPosition, at: Point): ShipPosition {
  const { top, left, bottom, right } = boundsOf({ ...hull, at });
  const row = at.row + Math.max(-top, 0) - Math.max(bottom - size.rows + 1, 0);
  const column = at.column + Math.max(-left, 0) - Math.max(right - size.columns + 1, 0);
  return { ...hull, at: { row, column } };
}

export function centreOn(size: Size, hull: ShipPosition, centre: Point): ShipPosition {
  return moveWithin(size, hull, step(centre, hull.direction, -middleSegment(hull)));
}

/** Why one ship of a layout cannot stay where it is, or null if it can. */
export function objectionTo(
  rules: Rules,
  layout: readonly ShipPosition[],
  index: number,
): Refusal | null {
  const ships = layout.map((hull, each) => ({ ...hull, name: rules.fleet[each]?.name ?? "" }));
  const ship = ships[index];
  return ship ? whyNotHere(rules, ship, ships.toSpliced(index, 1)) : null;
}

/** A quarter turn clockwise about the ship's middle, sliding a little if that finds it room. */
export function turn(
  rules: Rules,
  layout: readonly ShipPosition[],
  index: number,
  hull: ShipPosition,
): ShipPosition {
  const middle = step(hull.at, hull.direction, middleSegment(hull));
  const direction = DIRECTIONS[(DIRECTIONS.indexOf(hull.direction) + 1) % 4] ?? "up";
  const turned = centreOn(rules, { ...hull, direction }, middle);
  const distance = (at: Point): number =>
    Math.abs(at.row - turned.at.row) + Math.abs(at.column - turned.at.column);
  const nearby = allPoints(rules)
    .filter((at) => distance(at) <= TURNING_SLACK)
    .sort((a, b) => distance(a) - distance(b))
    .map((at) => ({ ...turned, at }));
  return nearby.find((each) => !objectionTo(rules, layout.with(index, each), index)) ?? turned;
}

function middleSegment(hull: ShipPosition): number {
  return Math.floor((hull.length - 1) / 2);
}

export function endsOf(hull: ShipPosition): { stern: Cell; bow: Cell } {
  return { stern: formatCell(hull.at), bow: formatCell(bowOf(hull)) };
}
