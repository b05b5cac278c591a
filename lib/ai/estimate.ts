import type { Group, Knowledge } from "@/lib/rules";
import { type Candidate, cellCount, forEachScenario, placesOf, type Scenario } from "@/lib/rules";
import type { Prior } from "./priors";
import { add, addToTally, featureCount, overlapping, spread } from "./tally";

/** Bounds the work of one turn, whatever the rules. A volley shares it among its shots. */
const MOST_STEPS = 4_000;
/** When scenarios cannot be listed, each hit that a candidate covers makes it this much likelier. */
const PULL_OF_A_HIT = 20;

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
export function estimate(knowledge: Knowledge, prior: Prior | undefined, shots: number): Estimate {
  const weightOf = (candidate: Candidate): number =>
    prior ? (prior(candidate.length)[candidate.index] as number) : 1;
  const whereabouts = locateUntouched(knowledge, weightOf);
  return (
    weighScenarios(knowledge, whereabouts, weightOf, MOST_STEPS / shots) ??
    guess(knowledge, whereabouts)
  );
}

type WeightOf = (candidate: Candidate) => number;

function locateUntouched({ rules, afloat }: Knowledge, weightOf: WeightOf): Whereabouts[] {
  const all = afloat.map((group): Whereabouts => {
    const room = group.untouched.reduce((sum, candidate) => sum + weightOf(candidate), 0);
    const alone = new Float64Array(featureCount(rules));
    for (const candidate of group.untouched)
      addToTally(alone, candidate, weightOf(candidate) / room);
    return { group, room, alone, density: new Float64Array(cellCount(rules)) };
  });
  for (const own of all) {
    let total = 0;
    for (const candidate of own.group.untouched) {
      let weight = weightOf(candidate);
      for (const other of all)
        weight *= chanceAllAvoid(other, other.group.count - Number(other === own), candidate);
      spread(own.density, candidate.cells.list, weight);
      total += weight;
    }
    for (let cell = 0; total > 0 && cell < own.density.length; cell++) {
      own.density[cell] = (own.density[cell] as number) / total;
    }
  }
  return all;
}

function chanceAllAvoid({ alone }: Whereabouts, ships: number, candidate: Candidate): number {
  if (ships === 0) return 1;
  const chance = 1 - overlapping(alone, candidate);
  // What should be zero can be left a hair above it by rounding.
  if (chance < 1e-9) return 0;
  return ships === 1 ? chance : chance ** ships;
}

/** Null if there are too many scenarios, or none, as when the answers contradict each other. */
function weighScenarios(
  knowledge: Knowledge,
  whereabouts: readonly Whereabouts[],
  weightOf: WeightOf,
  mostSteps: number,
): Estimate | null {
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

  const known = wounded.map((weight) => weight / total);
  const chances = known.map((byWounded, cell) => {
    let byUntouched = 0;
    for (const [index, { density }] of whereabouts.entries()) {
      byUntouched += ((untouched[index] as number) / total) * (density[cell] as number);
    }
    return byWounded + (1 - byWounded) * byUntouched;
  });
  return { chances, known, whereabouts, untouched: untouched.map((weight) => weight / total) };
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
