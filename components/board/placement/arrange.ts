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

/** The position with its stern as near to `at` as keeps all of it on the board. */
export function moveWithin(size: Size, position: ShipPosition, at: Point): ShipPosition {
  const { top, left, bottom, right } = boundsOf({ ...position, at });
  const row = at.row + Math.max(-top, 0) - Math.max(bottom - size.rows + 1, 0);
  const column = at.column + Math.max(-left, 0) - Math.max(right - size.columns + 1, 0);
  return { ...position, at: { row, column } };
}

export function centreOn(size: Size, position: ShipPosition, centre: Point): ShipPosition {
  return moveWithin(size, position, step(centre, position.direction, -middleSegment(position)));
}

/** Why one ship of a layout cannot stay where it is, or null if it can. */
export function objectionTo(
  rules: Rules,
  layout: readonly ShipPosition[],
  index: number,
): Refusal | null {
  const ships = layout.map((position, each) => ({
    ...position,
    name: rules.fleet[each]?.name ?? "",
  }));
  const ship = ships[index];
  return ship ? whyNotHere(rules, ship, ships.toSpliced(index, 1)) : null;
}

/** A quarter turn clockwise about the ship's middle, sliding a little if that finds it room. */
export function turn(
  rules: Rules,
  layout: readonly ShipPosition[],
  index: number,
  position: ShipPosition,
): ShipPosition {
  const middle = step(position.at, position.direction, middleSegment(position));
  const direction = DIRECTIONS[(DIRECTIONS.indexOf(position.direction) + 1) % 4] ?? "up";
  const turned = centreOn(rules, { ...position, direction }, middle);
  const distance = (at: Point): number =>
    Math.abs(at.row - turned.at.row) + Math.abs(at.column - turned.at.column);
  const nearby = allPoints(rules)
    .filter((at) => distance(at) <= TURNING_SLACK)
    .sort((a, b) => distance(a) - distance(b))
    .map((at) => ({ ...turned, at }));
  return nearby.find((each) => !objectionTo(rules, layout.with(index, each), index)) ?? turned;
}

function middleSegment(position: ShipPosition): number {
  return Math.floor((position.length - 1) / 2);
}

export function endsOf(position: ShipPosition): { stern: Cell; bow: Cell } {
  return { stern: formatCell(position.at), bow: formatCell(bowOf(position)) };
}
