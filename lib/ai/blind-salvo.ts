import type { Knowledge } from "@/lib/rules";
import { cellCount, knowledgeOf, LIMITS, pointAt, seaOf, shuffled } from "@/lib/rules";
import type { DrawnLayout } from "./layout-walk";
import { shipsIn, walkLayouts } from "./layout-walk";
import { UNIFORM } from "./priors";
import type { Strategy } from "./situation";

// A count tells less than five answers would. So a salvo is chosen for how much its answer will
// tell, as well as for its hits, by trying it on some hundreds of layouts that are still possible.

/** In looks at a candidate. */
const SAMPLING_BUDGET = 400_000;
const MOST_LAYOUTS = 600;
/** What a hit is worth, and what ending the game is, in bits of the answer. */
const BITS_FOR_A_HIT = 0.6;
const BITS_FOR_THE_END = 2;

export const blindSalvo: Strategy = ({ rules, tracking, shots, prior = UNIFORM }, random) => {
  const knowledge = knowledgeOf(rules, tracking);
  const walked = walkLayouts(knowledge, prior, SAMPLING_BUDGET, random);
  const stride = Math.ceil(walked.length / MOST_LAYOUTS);
  const salvo = new Salvo(
    knowledge,
    walked.filter((_, index) => index % stride === 0),
  );
  const open = shuffled(random, seaOf(rules).list.filter(knowledge.canFireAt));
  const promising = open.filter((cell) => salvo.couldHit(cell));
  const chosen: number[] = [];

  function addTheBest(): void {
    const choices = promising.filter((cell) => !chosen.includes(cell));
    const worths = choices.map((cell) => salvo.worthWith(cell));
    const best = choices[worths.indexOf(Math.max(...worths))] as number;
    salvo.change(best, 1);
    chosen.push(best);
  }

  while (chosen.length < Math.min(shots, promising.length)) addTheBest();
  // Each is chosen again, now that the others are known.
  for (const cell of [...chosen]) {
    salvo.change(cell, -1);
    chosen.shift();
    addTheBest();
  }
  // The walk can overlook a rare layout, so spare shots go where some ship still fits.
  const fitting = shipsIn(knowledge).flatMap(({ candidates }) =>
    candidates.flatMap(({ cells }) => cells.list),
  );
  const cells = new Set([...chosen, ...fitting.filter(knowledge.canFireAt), ...open]);
  return [...cells].slice(0, shots).map((cell) => pointAt(rules, cell));
};

/** A salvo that is being put together, and the answer that it would get from each of some layouts. */
class Salvo {
  readonly #shipsAfloat: number;
  /** For each ship afloat of each layout in turn, its untried cells that the salvo leaves. */
  readonly #unhit: number[] = [];
  /** For each cell, the places in that list of the ships that lie there. */
  readonly #struck: number[][];
  /** For each layout, its answer as one number: a bit for each ship sunk, and above those the hits. */
  readonly #answers: Int32Array;
  /** For each answer, how many layouts give it. */
  readonly #layoutsGiving: Int16Array;
  /** Summed over the layouts. */
  #worth = 0;

  constructor({ rules, sinkings, canFireAt }: Knowledge, layouts: readonly DrawnLayout[]) {
    const afloat = layouts.map((layout) => layout.slice(sinkings.length));
    this.#shipsAfloat = afloat[0]?.length ?? 0;
    this.#struck = Array.from({ length: cellCount(rules) }, () => []);
    for (const { cells } of afloat.flat()) {
      const untried = cells.list.filter(canFireAt);
      for (const cell of untried) this.#struck[cell]?.push(this.#unhit.length);
      this.#unhit.push(untried.length);
    }
    this.#answers = new Int32Array(layouts.length);
    this.#layoutsGiving = new Int16Array((LIMITS.ships.max + 1) << this.#shipsAfloat);
    this.#layoutsGiving[0] = layouts.length;
  }

  couldHit(cell: number): boolean {
    return Boolean(this.#struck[cell]?.length);
  }

  worthWith(cell: number): number {
    this.change(cell, 1);
    const worth = this.#worth;
    this.change(cell, -1);
    return worth;
  }

  /** Adds a shot, or takes it back. */
  change(cell: number, by: 1 | -1): void {
    const ships = this.#shipsAfloat;
    for (const ship of this.#struck[cell] as number[]) {
      const [layout, bit] = [Math.floor(ship / ships), 1 << (ship % ships)];
      const before = this.#answers[layout] as number;
      const unhit = (this.#unhit[ship] as number) - by;
      const after = ((before + (by << ships)) & ~bit) | (unhit === 0 ? bit : 0);
      this.#unhit[ship] = unhit;
      this.#answers[layout] = after;
      this.#worth += by * BITS_FOR_A_HIT + this.#recount(before, -1) + this.#recount(after, 1);
    }
  }

  /** Gives the change in worth. An answer tells less the more layouts share it. */
  #recount(answer: number, by: 1 | -1): number {
    const layouts = this.#layoutsGiving[answer] as number;
    const allSunk = (1 << this.#shipsAfloat) - 1;
    this.#layoutsGiving[answer] = layouts + by;
    const told = (BITS_UNTOLD[layouts] as number) - (BITS_UNTOLD[layouts + by] as number);
    return (answer & allSunk) === allSunk ? told + by * BITS_FOR_THE_END : told;
  }
}

/** For each number of layouts that share an answer, the bits that it would take to tell them all apart. */
const BITS_UNTOLD = Float64Array.from(
  { length: MOST_LAYOUTS + 1 },
  (_, layouts) => layouts * Math.log2(layouts || 1),
);
