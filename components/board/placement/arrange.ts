import { displayOfLayout } from "@/components/board/display/display-of";
import type { Direction } from "@/lib/rules";
import {
  allPoints,
  boundsOf,
  bowOf,
  type Cell,
  distanceBetween,
  formatCell,
  formOf,
  inReadingOrder,
  isAtSea,
  mapPosition,
  mirrorsOf,
  type Point,
  pointsOf,
  type Refusal,
  type Rules,
  type ShipPosition,
  type Size,
  sternOf,
  turnsOf,
  whyNotHere,
} from "@/lib/rules";
import { listOf } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";

/** How many cells a turning ship may slide to find room. */
const TURNING_SLACK = 2;

/** The position with its first point as near to `at` as keeps all of it on the board. */
export function moveWithin(size: Size, position: ShipPosition, at: Point): ShipPosition {
  const wanted = carry(position, sternOf(position), at);
  const { top, left, bottom, right } = boundsOf(wanted.points);
  const row = at.row + Math.max(-top, 0) - Math.max(bottom - size.rows + 1, 0);
  const column = at.column + Math.max(-left, 0) - Math.max(right - size.columns + 1, 0);
  return carry(wanted, at, { row, column });
}

export function centreOn(size: Size, position: ShipPosition, centre: Point): ShipPosition {
  return moveWithin(size, position, sternOf(carry(position, middleOf(position), centre)));
}

/** Why one ship of a layout cannot stay where it is, or null if it can. */
export function objectionTo(
  rules: Rules,
  layout: readonly ShipPosition[],
  index: number,
): Refusal | null {
  const { ships } = displayOfLayout(rules, layout);
  const ship = ships[index];
  return ship ? whyNotHere(rules, ship, ships.toSpliced(index, 1)) : null;
}

const CHANGES = {
  turn: ({ row, column }: Point): Point => ({ row: column, column: -row }),
  mirror: ({ row, column }: Point): Point => ({ row, column: -column }),
};
export type ShipChange = keyof typeof CHANGES;

/** A quarter turn clockwise, or a mirror image, about the ship's middle. It slides a little if that finds it room. */
export function reorient(
  rules: Rules,
  layout: readonly ShipPosition[],
  index: number,
  change: ShipChange,
): ShipPosition {
  const position = layout[index] as ShipPosition;
  const changed = centreOn(rules, mapPosition(position, CHANGES[change]), middleOf(position));
  const stern = sternOf(changed);
  const nearby = allPoints(rules)
    .filter((at) => distanceBetween(at, stern) <= TURNING_SLACK)
    .sort((a, b) => distanceBetween(a, stern) - distanceBetween(b, stern))
    .map((at) => carry(changed, stern, at));
  return nearby.find((each) => !objectionTo(rules, layout.with(index, each), index)) ?? changed;
}

/** The whole layout turned or mirrored, in the first way that fits the rules. Null if land is in the way of each. */
export function reorientAll(
  rules: Rules,
  layout: readonly ShipPosition[],
  change: ShipChange,
): ShipPosition[] | null {
  const images = (change === "turn" ? turnsOf(rules) : mirrorsOf(rules)).map((move) =>
    layout.map((position) => mapPosition(position, move)),
  );
  return (
    images.find((image) => image.flatMap(pointsOf).every((point) => isAtSea(rules, point))) ?? null
  );
}

/** Where a ship lies, for a screen reader. */
export function describePosition(t: Translator, position: ShipPosition): string {
  if (formOf(position.points).shape)
    return listOf(t, inReadingOrder(position.points).map(formatCell));
  return t("placement.ends", {
    stern: formatCell(sternOf(position)),
    bow: formatCell(bowOf(position)),
  });
}

function carry(position: ShipPosition, from: Point, to: Point): ShipPosition {
  return mapPosition(position, ({ row, column }) => ({
    row: row + to.row - from.row,
    column: column + to.column - from.column,
  }));
}

/** Its point that is nearest to all the others. */
function middleOf({ points }: ShipPosition): Point {
  const remoteness = (point: Point): number =>
    points.reduce((sum, other) => sum + distanceBetween(point, other), 0);
  return points.reduce((best, each) => (remoteness(each) < remoteness(best) ? each : best));
}

export function shipsToSend(
  layout: readonly ShipPosition[],
): { cells: Cell[]; direction: Direction }[] {
  return layout.map(({ points, direction }) => ({ cells: points.map(formatCell), direction }));
}
