import {
  DIRECTIONS,
  findWrecks,
  neighbours,
  type Point,
  pointKey,
  pointsOf,
  provenEmpty,
  type Random,
  randomBelow,
  step,
  untriedPoints,
} from "@/lib/rules";
import type { Situation, Strategy } from "./situation";

// The simple players. Each lists the points it would like to try, best group first.

/** How often Captain forgets its pattern, which sets it midway between Cadet and Admiral. */
const CAPTAIN_STRAYS = 0.4;

export const fireAtRandom: Strategy = (situation, random) => choose(situation, random, []);

/** Hunts at random and tries around its hits, without noticing which way they line up. */
export const cadet: Strategy = (situation, random) => {
  const { aroundHits, open } = survey(situation);
  return choose(situation, random, [aroundHits, open]);
};

/** Follows a line of hits to its ends, and hunts mostly on one colour of a checkerboard. */
export const captain: Strategy = (situation, random) => {
  const { liveHits, aroundHits, open } = survey(situation);
  const firstShot = situation.tracking[0];
  const colour = firstShot ? colourOf(firstShot.point) : randomBelow(random, 2);
  const strays = random() < CAPTAIN_STRAYS;
  const checkerboard = strays ? [] : open.filter((point) => colourOf(point) === colour);
  const lineEnds = aroundHits.filter((point) => extendsLine(liveHits, point));
  return choose(situation, random, [lineEnds, aroundHits, checkerboard, open]);
};

interface Survey {
  /** Hits that no known wreck accounts for. */
  readonly liveHits: ReadonlySet<number>;
  /** Untried points where the spacing rule still allows a ship. */
  readonly open: readonly Point[];
  readonly aroundHits: readonly Point[];
}

function survey({ rules, tracking }: Situation): Survey {
  const wrecks = findWrecks(rules, tracking);
  const wreckage = new Set(wrecks.flatMap(pointsOf).map(pointKey));
  const empty = new Set(provenEmpty(rules, tracking, wrecks).map(pointKey));
  const hits = tracking
    .filter((shot) => shot.result === "hit" && !wreckage.has(pointKey(shot.point)))
    .map((shot) => shot.point);
  const besideHits = new Set(hits.flatMap((hit) => neighbours(rules, hit)).map(pointKey));
  const open = untriedPoints(rules, tracking).filter((point) => !empty.has(pointKey(point)));
  return {
    liveHits: new Set(hits.map(pointKey)),
    open,
    aroundHits: open.filter((point) => besideHits.has(pointKey(point))),
  };
}

function extendsLine(hits: ReadonlySet<number>, point: Point): boolean {
  return DIRECTIONS.some((direction) =>
    [1, 2].every((distance) => hits.has(pointKey(step(point, direction, distance)))),
  );
}

function colourOf({ row, column }: Point): number {
  return (row + column) % 2;
}

/** Draws from each group in turn, and lastly from every untried point, until the turn is full. */
function choose(
  { rules, tracking, shots }: Situation,
  random: Random,
  preferences: readonly (readonly Point[])[],
): Point[] {
  const chosen = new Map<number, Point>();
  for (const group of [...preferences, untriedPoints(rules, tracking)]) {
    const remaining = [...group];
    while (chosen.size < shots && remaining.length > 0) {
      const [point] = remaining.splice(randomBelow(random, remaining.length), 1);
      if (point) chosen.set(pointKey(point), point);
    }
  }
  return [...chosen.values()];
}
