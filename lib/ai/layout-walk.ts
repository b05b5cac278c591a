import type { Candidate, Constraints, Random } from "@/lib/rules";
import { cellCount, findLayout, leadsIn, NOWHERE, placesOf } from "@/lib/rules";
import type { Prior } from "./priors";

// Counted salvoes leave too many scenarios to list. So this walks from one layout to the next,
// lifting a ship and putting it down again, and keeps the layouts that agree with every answer.

/** How much less likely a place is for each hit that it leaves too many or too few. */
const [STRICT, LAX] = [3, 1].map((penalty) =>
  Float64Array.from({ length: 64 }, (_, faults) => Math.exp(-penalty * (faults - 32))),
) as [Float64Array, Float64Array];
/** The first few rounds of each cycle are lax, so that the walk does not stick. */
const [CYCLE, LAX_ROUNDS] = [20, 2];
const STEPS_TO_A_FIRST_LAYOUT = 300;

/** A place for each ship, in the order of `shipsIn`. */
export type DrawnLayout = readonly Candidate[];

export interface WalkedShip {
  readonly candidates: readonly Candidate[];
  /** Null for a wreck. */
  readonly group: number | null;
}

/** The wrecks, and then the ships afloat. */
export function shipsIn(constraints: Constraints): WalkedShip[] {
  const leads = leadsIn(constraints);
  return [
    ...constraints.sinkings.map(({ candidates }) => ({ candidates, group: null })),
    ...constraints.afloat.flatMap((ships, group) =>
      new Array<WalkedShip>(ships.count).fill({ candidates: placesOf(ships, leads), group }),
    ),
  ];
}

/**
 * Layouts drawn about as often as they are likely, from `budget` looks at a candidate. If it meets
 * none that agrees with the answers, it gives those that came nearest.
 */
export function walkLayouts(
  constraints: Constraints,
  prior: Prior,
  budget: number,
  random: Random,
): DrawnLayout[] {
  const walk = new Walk(constraints, prior);
  let [kept, fewestFaults]: [DrawnLayout[], number] = [[walk.layout()], walk.faults()];
  for (let round = 0; round * walk.looksInARound < budget; round++) {
    walk.moveEachShip(round % CYCLE < LAX_ROUNDS ? LAX : STRICT, random);
    const faults = walk.faults();
    if (faults < fewestFaults) [kept, fewestFaults] = [[], faults];
    if (faults === fewestFaults) kept.push(walk.layout());
  }

  return kept;
}

/** A ship's candidates, laid out flat for speed. */
interface Walker extends WalkedShip {
  readonly weights: Float64Array;
  readonly cells: Uint8Array;
  /** Pairs of a quota and how many of its cells a candidate covers. */
  readonly supplies: Uint16Array;
  /** Where each candidate's pairs begin. */
  readonly suppliesFrom: Uint32Array;
  /** The index of its candidate, or -1 while it has found no room. */
  at: number;
}

class Walk {
  readonly looksInARound: number;
  readonly #ships: Walker[];
  /** For each quota, how many more of its cells ships must cover. A hit is a quota of one cell. */
  readonly #wanted: Int16Array;
  /** For each cell, how many placed ships keep it clear. */
  readonly #claims: Uint8Array;
  readonly #odds: Float64Array;

  constructor(constraints: Constraints, prior: Prior) {
    const quotas = [
      ...constraints.quotas,
      ...constraints.hits.map((hit) => ({ cells: [hit], hits: 1 })),
    ];
    const quotasAt = Array.from({ length: cellCount(constraints.rules) }, (): number[] => []);
    for (const [quota, { cells }] of quotas.entries())
      for (const cell of cells) quotasAt[cell]?.push(quota);
    this.#ships = shipsIn(constraints).map((ship) => walkerOf(ship, prior, quotasAt));
    this.#wanted = Int16Array.from(quotas, (quota) => quota.hits);
    this.#claims = new Uint8Array(quotasAt.length);
    this.looksInARound = this.#ships.reduce((sum, ship) => sum + ship.candidates.length + 30, 1);
    this.#odds = new Float64Array(this.looksInARound);
    const first = findLayout(constraints, STEPS_TO_A_FIRST_LAYOUT);
    for (const { candidate, group } of typeof first === "string" ? [] : first) {
      const ship = this.#ships.find((each) => each.at < 0 && each.group === group);
      if (!ship) continue;
      ship.at = ship.candidates.indexOf(candidate);
      this.#mark(ship, 1);
    }
  }

  layout(): DrawnLayout {
    return this.#ships.map(({ candidates, at }) => candidates[at] ?? NOWHERE);
  }

  faults(): number {
    let faults = 0;
    for (const wanted of this.#wanted) faults += Math.abs(wanted);
    for (const { at } of this.#ships) if (at < 0) faults++;
    return faults;
  }

  moveEachShip(oddsByFaults: Float64Array, random: Random): void {
    for (const ship of this.#ships) {
      this.#mark(ship, -1);
      ship.at = this.#draw(ship, oddsByFaults, random);
      this.#mark(ship, 1);
    }
  }

  #draw(ship: Walker, oddsByFaults: Float64Array, random: Random): number {
    const { weights, cells, supplies, suppliesFrom } = ship;
    const [claims, wanted, odds] = [this.#claims, this.#wanted, this.#odds];
    const length = cells.length / weights.length;
    let total = 0;
    for (let index = 0; index < weights.length; index++) {
      let clashes = 0;
      for (let cell = index * length; cell < (index + 1) * length; cell++)
        clashes |= claims[cells[cell] as number] as number;
      if (clashes === 0) {
        let faults = 32;
        for (
          let pair = suppliesFrom[index] as number;
          pair < (suppliesFrom[index + 1] as number);
          pair += 2
        ) {
          const lack = wanted[supplies[pair] as number] as number;
          faults += Math.abs(lack - (supplies[pair + 1] as number)) - Math.abs(lack);
        }
        total += (weights[index] as number) * (oddsByFaults[faults] ?? 0);
      }
      odds[index] = total;
    }
    if (total === 0) return -1;
    const drawn = random() * total;
    let index = 0;
    while ((odds[index] as number) <= drawn) index++;
    return index;
  }

  #mark({ candidates, at, supplies, suppliesFrom }: Walker, change: 1 | -1): void {
    if (at < 0) return;
    for (const cell of (candidates[at] as Candidate).keptClear.list)
      this.#claims[cell] = (this.#claims[cell] as number) + change;
    for (
      let pair = suppliesFrom[at] as number;
      pair < (suppliesFrom[at + 1] as number);
      pair += 2
    ) {
      const quota = supplies[pair] as number;
      this.#wanted[quota] =
        (this.#wanted[quota] as number) - change * (supplies[pair + 1] as number);
    }
  }
}

function walkerOf(
  ship: WalkedShip,
  prior: Prior,
  quotasAt: readonly (readonly number[])[],
): Walker {
  const { candidates } = ship;
  const [cells, supplies, suppliesFrom]: [number[], number[], number[]] = [[], [], [0]];
  const covered = new Map<number, number>();
  for (const candidate of candidates) {
    covered.clear();
    for (const cell of candidate.cells.list) {
      cells.push(cell);
      for (const quota of quotasAt[cell] ?? []) covered.set(quota, (covered.get(quota) ?? 0) + 1);
    }
    for (const [quota, count] of covered) supplies.push(quota, count);
    suppliesFrom.push(supplies.length);
  }
  return {
    ...ship,
    weights: Float64Array.from(candidates, prior),
    cells: Uint8Array.from(cells),
    supplies: Uint16Array.from(supplies),
    suppliesFrom: Uint32Array.from(suppliesFrom),
    at: -1,
  };
}
