import type { Fault } from "@/lib/protocol/review";
import {
  candidatesFor,
  cellOf,
  DIRECTIONS,
  findWrecks,
  isAtSea,
  kindsAfloat,
  neighbours,
  type Point,
  pointKey,
  pointsOf,
  type ShotResult,
  shotsIn,
  sightingsIn,
  step,
  tooClose,
} from "@/lib/rules";
import type { Position } from "../situation";

/** What a person could read off the board about a cell. Each answer names the shots that show it. */
export interface Clues {
  /** The length of the smallest ship afloat. */
  readonly smallest: number;
  /** Whether some shots are known only by their count. */
  readonly isCounted: boolean;
  /** Two hits in a row, on no known wreck, whose line a shot here would carry on. */
  lineAt(point: Point): Point[];
  /** A hit beside this point, on no known wreck. */
  hitBeside(point: Point): Point[];
  /** The point itself, if a radar showed a ship there. */
  sightedAt(point: Point): Point[];
  /** A miss in its row or column, so near that the smallest ship could not lie between them. */
  missNear(point: Point): Point[];
  /** For a point where no ship can be. */
  whyNoRoom(point: Point): [why: Fault["why"], hits: Point[]];
}

export function cluesIn({ rules, tracking }: Position): Clues {
  const shots = shotsIn(tracking);
  const sighted = new Map(
    sightingsIn(tracking).map(({ point, holdsShip }) => [pointKey(point), holdsShip]),
  );
  const isClear = (point: Point): boolean => sighted.get(pointKey(point)) === false;
  const wreckage = new Set(findWrecks(rules, tracking).flatMap(pointsOf).map(pointKey));
  const results = new Map(shots.map((shot) => [pointKey(shot.point), shot.result]));
  const resultAt = (point: Point): ShotResult | undefined => results.get(pointKey(point));
  const isWound = (point: Point): boolean =>
    resultAt(point) === "hit" && !wreckage.has(pointKey(point));
  const afloat = kindsAfloat(rules, tracking);
  const smallest = Math.min(...afloat.map((kind) => kind.length));
  const isShaped = afloat.some((kind) => kind.shape);
  const isCounted = shots.some((shot) => shot.result === "unknown");

  /** The points in each direction from this one, nearest first. */
  const raysFrom = (point: Point, length: number): Point[][] =>
    DIRECTIONS.map((direction) =>
      Array.from({ length }, (_, index) => step(point, direction, index + 1)).filter(
        (_, index, ray) => ray.slice(0, index + 1).every((each) => isAtSea(rules, each)),
      ),
    );

  function whyNoRoom(point: Point): [Fault["why"], Point[]] {
    if (isClear(point)) return ["radar", []];
    const across = afloat.flatMap(
      (kind) => candidatesFor(rules, kind).through[cellOf(rules, point)] ?? [],
    );
    const isOpen = (each: Point): boolean =>
      isWound(each) || (!isClear(each) && (resultAt(each) ?? "unknown") === "unknown");
    if (!across.some((candidate) => candidate.points.every(isOpen)))
      return [isShaped ? "shapes" : "gap", []];
    if (isCounted) return ["counts", []];
    const crowded = shots.find(
      (shot) => shot.result !== "miss" && tooClose(rules.spacing, shot.point, point),
    );
    return crowded ? ["spacing", [crowded.point]] : ["crowding", []];
  }

  return {
    smallest,
    isCounted,
    whyNoRoom,
    sightedAt: (point) => (sighted.get(pointKey(point)) ? [point] : []),
    lineAt: (point) =>
      raysFrom(point, 2).find((ray) => ray.length === 2 && ray.every(isWound)) ?? [],
    hitBeside: (point) => neighbours(rules, point).filter(isWound).slice(0, 1),
    missNear(point) {
      // A shaped ship can lie between two such shots.
      if (isShaped) return [];
      const firstShots = raysFrom(point, smallest - 1).flatMap((ray) => ray.find(resultAt) ?? []);
      return firstShots.filter((each) => resultAt(each) === "miss").slice(0, 1);
    },
  };
}
