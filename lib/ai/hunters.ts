import type { Count, Rules, Tracking } from "@/lib/rules";
import {
  cellCount,
  cellOf,
  countsIn,
  DIRECTIONS,
  findWrecks,
  isShot,
  knowledgeOf,
  leadsIn,
  NO_WEAPONS,
  neighbours,
  type Point,
  pick,
  placesOf,
  pointKey,
  pointsOf,
  provenEmpty,
  type Random,
  randomBelow,
  shotsIn,
  shuffled,
  sightingsIn,
  step,
  untriedPoints,
  type WeaponMove,
  weaponsIn,
} from "@/lib/rules";
import type { Situation, Strategy, WeaponStrategy } from "./situation";
import { spread } from "./tally";
import { placesFor } from "./weapon-places";

// The simple players. Each lists the points it would like to try, best group first.

/** How often Captain forgets its pattern, which sets it midway between Cadet and Admiral. */
const CAPTAIN_STRAYS = 0.4;

/** How often a turn of hunting goes to a weapon, while there is one. */
const CADET_STRIKES = 0.3;
const CAPTAIN_STRIKES = 0.5;
/** Cadet takes any place that reaches this share of the most open cells that a place can. */
const CADET_SETTLES_FOR = 0.6;

const SALVOES_IN_MIND = 3;
const PULL_OF_A_HIT = 8;

export const cadetsStrike: WeaponStrategy = (situation, random) =>
  strikeAtOpenWater(situation, random, CADET_STRIKES, CADET_SETTLES_FOR);

export const captainsStrike: WeaponStrategy = (situation, random) =>
  strikeAtOpenWater(situation, random, CAPTAIN_STRIKES, 1);

export const fireAtRandom: Strategy = (situation, random) => choose(situation, random, []);

/** Hunts at random and tries around its hits, without noticing which way they line up. */
export const cadet: Strategy = (situation, random) => {
  const { sighted, aroundHits, open } = survey(situation);
  return choose(situation, random, [sighted, aroundHits, open]);
};

/** Follows a line of hits to its ends, and hunts mostly on one colour of a checkerboard. */
export const captain: Strategy = (situation, random) => {
  if (situation.rules.announce === "counts") return whereShipsFit(situation, random);
  const { liveHits, sighted, aroundHits, open } = survey(situation);
  const firstShot = situation.tracking.find(isShot);
  const colour = firstShot ? colourOf(firstShot.point) : randomBelow(random, 2);
  const strays = random() < CAPTAIN_STRAYS;
  const checkerboard = strays ? [] : open.filter((point) => colourOf(point) === colour);
  const lineEnds = aroundHits.filter((point) => extendsLine(liveHits, point));
  return choose(situation, random, [sighted, lineEnds, aroundHits, checkerboard, open]);
};

/** Under counts there are no lines to follow. Each ship is placed by itself, drawn to the salvoes that hit. */
const whereShipsFit: Strategy = (situation, random) => {
  const { rules, tracking, shots } = situation;
  const knowledge = knowledgeOf(rules, tracking);
  const shares = new Float64Array(cellCount(rules));
  for (const { points, hits } of countsIn(tracking))
    spread(
      shares,
      points.map((point) => cellOf(rules, point)),
      hits / points.length,
    );
  for (const hit of knowledge.hits) shares[hit] = 1;
  const pulls = new Float64Array(shares.length);
  for (const group of knowledge.afloat) {
    for (const { cells } of placesOf(group, leadsIn(knowledge)))
      spread(
        pulls,
        cells.list,
        cells.list.reduce(
          (pull, cell) => pull * (1 + PULL_OF_A_HIT * (shares[cell] as number) ** 2),
          1,
        ),
      );
  }
  const pullOf = (point: Point): number => pulls[cellOf(rules, point)] as number;
  return shuffled(random, untriedPoints(rules, tracking))
    .sort((a, b) => pullOf(b) - pullOf(a))
    .slice(0, shots);
};

interface Survey {
  /** Hits, real or suspected, that no known wreck accounts for. */
  readonly liveHits: ReadonlySet<number>;
  /** Untried points where a radar has shown a ship. */
  readonly sighted: readonly Point[];
  /** Untried points where the spacing rule and the radar still allow a ship. */
  readonly open: readonly Point[];
  readonly aroundHits: readonly Point[];
}

function survey({ rules, tracking }: Situation): Survey {
  const seen = new Map(
    sightingsIn(tracking).map(({ point, holdsShip }) => [pointKey(point), holdsShip]),
  );
  const wrecks = findWrecks(rules, tracking);
  const wreckage = new Set(wrecks.flatMap(pointsOf).map(pointKey));
  const empty = new Set(provenEmpty(rules, tracking, wrecks).map(pointKey));
  const told = shotsIn(tracking).flatMap((shot) => (shot.result === "hit" ? shot.point : []));
  const hits = [...told, ...suspects(rules, tracking)].filter(
    (point) => !wreckage.has(pointKey(point)),
  );
  const besideHits = new Set(hits.flatMap((hit) => neighbours(rules, hit)).map(pointKey));
  const open = untriedPoints(rules, tracking).filter(
    (point) => !empty.has(pointKey(point)) && seen.get(pointKey(point)) !== false,
  );
  return {
    liveHits: new Set(hits.map(pointKey)),
    sighted: open.filter((point) => seen.get(pointKey(point))),
    open,
    aroundHits: open.filter((point) => besideHits.has(pointKey(point))),
  };
}

/** Under counts, the cells of the salvo that did best lately are followed up as if they were all hits. */
function suspects(rules: Rules, tracking: Tracking): readonly Point[] {
  const lately = countsIn(tracking).slice(-SALVOES_IN_MIND).reverse();
  if (lately.length === 0 || knowledgeOf(rules, tracking).isHunting) return [];
  const promise = ({ hits, sunk }: Count): number => hits - sunk.length;
  return lately.reduce((best, each) => (promise(each) > promise(best) ? each : best)).points;
}

/** Only while there is no ship to finish, and only if it does more than the turn's shots would. */
function strikeAtOpenWater(
  situation: Situation,
  random: Random,
  eagerness: number,
  settlesFor: number,
): WeaponMove | null {
  const { rules, shots, weapons = NO_WEAPONS } = situation;
  const left = weaponsIn(weapons);
  if (left.length === 0 || random() >= eagerness) return null;
  const { sighted, aroundHits, open } = survey(situation);
  if (sighted.length + aroundHits.length > 0) return null;
  const isOpen = new Set(open.map((point) => cellOf(rules, point)));
  const places = placesFor(rules, pick(random, left)).map(({ strike, cells }) => ({
    strike,
    cells: cells.filter((cell) => isOpen.has(cell)).length,
  }));
  const most = Math.max(...places.map(({ cells }) => cells));
  const good = places.filter(({ cells }) => cells > shots && cells >= settlesFor * most);
  return good.length > 0 ? pick(random, good).strike : null;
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
