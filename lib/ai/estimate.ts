import type { Group, Knowledge, Size } from "@/lib/rules";
import {
  type Candidate,
  CellSet,
  cellCount,
  forEachScenario,
  leadsIn,
  placesOf,
  type Scenario,
  seededRandom,
} from "@/lib/rules";
import { shipsIn, walkLayouts } from "./layout-walk";
import type { Prior } from "./priors";
import { add, addToTally, FEATURES_OF_A_CELL, featureCount, overlapping, spread } from "./tally";

/** Bounds the work of one turn, whatever the rules. A volley shares it among its shots. */
const MOST_STEPS = 4_000;
/** When scenarios cannot be listed, each hit that a candidate covers makes it this much likelier. */
const PULL_OF_A_HIT = 20;

/** A shape can overlap a ship in two places and be counted twice, which must not rule it out. */
const LEAST_ROOM_BY_A_SHAPE = 0.02;
/** In looks at a candidate. */
const SAMPLING_BUDGET = 200_000;

/** Where one untouched ship of a group lies. */
export interface Whereabouts {
  readonly group: Group;
  /** The summed weight of its candidates. */
  readonly room: number;
  /** For each cell and link, the chance that the ship covers it, were it alone on the board. */
  readonly alone: Float64Array;
  /** For each cell, that chance once the other ships are allowed for. */
  readonly density: Float64Array;
}

export interface Estimate {
  /** For each cell, about the chance of a ship. */
  readonly chances: Float64Array;
  /** The part of that which comes from ships already hit or sighted. */
  readonly known: Float64Array;
  readonly whereabouts: readonly Whereabouts[];
  /** For each of those, how many of its ships are expected to be untouched. */
  readonly untouched: ArrayLike<number>;
}

/**
 * The ways to cover the hits are listed exactly. The untouched ships are too many to list, so they
 * are taken as independent, and then corrected for overlap a pair at a time.
 */
export function estimate(knowledge: Knowledge, weightOf: Prior, shots: number): Estimate {
  const alone = knowledge.afloat.map((group) => locateAlone(knowledge.rules, group, weightOf));
  const listed = weighScenarios(knowledge, alone, weightOf, MOST_STEPS / shots);
  // With no sinking told, most ships that count as afloat have been found, and crowd nobody.
  const isUntold = knowledge.rules.announce === "nothing";
  const untouched = (isUntold && listed?.untouched) || alone.map(({ group }) => group.count);
  const whereabouts = alone.map((own) => ({
    ...own,
    density: densityOf(own, alone, untouched, weightOf),
  }));
  if (listed) return { ...listed, whereabouts, chances: chancesFrom(listed, whereabouts) };
  const isVague = isUntold || knowledge.quotas.length > 0;
  return isVague ? fromSamples(knowledge, whereabouts, weightOf) : guess(knowledge, whereabouts);
}

type Alone = Omit<Whereabouts, "density">;
type Listed = Pick<Estimate, "known" | "untouched">;

function locateAlone(size: Size, group: Group, weightOf: Prior): Alone {
  const room = group.untouched.reduce((sum, candidate) => sum + weightOf(candidate), 0);
  const alone = new Float64Array(featureCount(size));
  for (const candidate of group.untouched) addToTally(alone, candidate, weightOf(candidate) / room);
  return { group, room, alone };
}

function densityOf(
  own: Alone,
  all: readonly Alone[],
  untouched: ArrayLike<number>,
  weightOf: Prior,
): Float64Array {
  const density = new Float64Array(own.alone.length / FEATURES_OF_A_CELL);
  const rivals = all.map((other, index) =>
    Math.max((untouched[index] as number) - Number(other === own), 0),
  );
  let total = 0;
  for (const candidate of own.group.untouched) {
    let weight = weightOf(candidate);
    for (const [index, other] of all.entries())
      weight *= chanceAllAvoid(other, rivals[index] as number, candidate);
    spread(density, candidate.cells.list, weight);
    total += weight;
  }
  return total > 0 ? density.map((weight) => weight / total) : density;
}

function chancesFrom(
  { known, untouched }: Listed,
  whereabouts: readonly Whereabouts[],
): Float64Array {
  return known.map((byWounded, cell) => {
    let byUntouched = 0;
    for (const [index, { density }] of whereabouts.entries())
      byUntouched += (untouched[index] as number) * (density[cell] as number);
    return byWounded + (1 - byWounded) * byUntouched;
  });
}

/** `ships` is how many are expected, and need not be whole. */
function chanceAllAvoid({ alone, group }: Alone, ships: number, candidate: Candidate): number {
  if (ships === 0) return 1;
  const least = group.shape || candidate.shape ? LEAST_ROOM_BY_A_SHAPE : 0;
  const chance = Math.max(1 - Math.min(ships, 1) * overlapping(alone, candidate), least);
  // What should be zero can be left a hair above it by rounding.
  if (chance < 1e-9) return 0;
  return ships <= 1 ? chance : chance ** ships;
}

/** Null if there are too many scenarios, or none, as when the answers contradict each other. */
function weighScenarios(
  knowledge: Knowledge,
  whereabouts: readonly Alone[],
  weightOf: Prior,
  mostSteps: number,
): Listed | null {
  const wounded = new Float64Array(cellCount(knowledge.rules));
  const untouched = new Float64Array(whereabouts.length);
  let total = 0;

  function weigh({ steps, unplaced }: Scenario): number {
    let weight = 1;
    for (const { candidate } of steps) weight *= weightOf(candidate);
    for (const [index, ships] of whereabouts.entries()) {
      const count = unplaced[index] as number;
      for (let ship = 0; ship < count; ship++) weight *= ships.room;
      for (const { candidate, group } of steps) {
        if (group !== null) weight *= chanceAllAvoid(ships, count, candidate);
      }
    }
    return weight;
  }

  const finished = forEachScenario(knowledge, mostSteps, (scenario, ways) => {
    const weight = ways * weigh(scenario);
    total += weight;
    for (const { candidate, group } of scenario.steps)
      if (group !== null) spread(wounded, candidate.cells.list, weight);
    for (const [index, count] of scenario.unplaced.entries()) add(untouched, index, count * weight);
    return true;
  });
  if (!finished || total === 0) return null;

  const shares = (weights: Float64Array): Float64Array => weights.map((weight) => weight / total);
  return { known: shares(wounded), untouched: shares(untouched) };
}

function fromSamples(
  knowledge: Knowledge,
  whereabouts: readonly Whereabouts[],
  prior: Prior,
): Estimate {
  const layouts = walkLayouts(knowledge, prior, SAMPLING_BUDGET, seededRandom(1));
  const chances = new Float64Array(cellCount(knowledge.rules));
  const known = new Float64Array(chances.length);
  const untouched = new Float64Array(whereabouts.length);
  const leads = new CellSet(leadsIn(knowledge));
  const groups = shipsIn(knowledge).map((ship) => ship.group);
  for (const layout of layouts) {
    for (const [ship, { cells }] of layout.entries()) {
      spread(chances, cells.list, 1 / layouts.length);
      if (cells.intersects(leads)) spread(known, cells.list, 1 / layouts.length);
      else add(untouched, groups[ship] ?? 0, 1 / layouts.length);
    }
  }
  return { chances, known, whereabouts, untouched };
}

/** Each ship by itself, drawn to the hits that no wreck is sure to cover. */
function guess(
  { rules, hits, sinkings }: Knowledge,
  whereabouts: readonly Whereabouts[],
): Estimate {
  const wreckage = new Set(
    sinkings.flatMap(({ candidates: [only, another] }) =>
      another ? [] : (only?.cells.list ?? []),
    ),
  );
  const loose = new Set(hits.filter((hit) => !wreckage.has(hit)));
  const chances = new Float64Array(cellCount(rules));
  for (const { group } of whereabouts) {
    const candidates = placesOf(group, [...loose]).filter(
      (candidate) => !candidate.cells.list.some((cell) => wreckage.has(cell)),
    );
    const weights = candidates.map(
      (candidate) => PULL_OF_A_HIT ** candidate.cells.list.filter((cell) => loose.has(cell)).length,
    );
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    for (const [index, candidate] of candidates.entries()) {
      spread(chances, candidate.cells.list, (group.count * (weights[index] as number)) / total);
    }
  }
  const known = new Float64Array(cellCount(rules));
  for (const cell of loose) known[cell] = chances[cell] = 1;
  return { chances, known, whereabouts, untouched: whereabouts.map(({ group }) => group.count) };
}
