import { cellCount, cellOf } from "../1-sea/cell-set";
import { type Rules, type ShipKind, sameKind } from "../2-setup/rules";
import { seaOf } from "../2-setup/sea";
import { type Candidate, candidatesFor } from "../3-fleet/candidates";
import {
  kindSunkBy,
  kindsAfloat,
  type Shot,
  shotsIn,
  sightingsIn,
  type Tracking,
} from "../4-shots/tracking";

// The one place that knows what an observation says about where ships are. Wrecks, puzzles, the
// computer and the coach all begin from here, and differ only in how they count.

/** Ships that have not been called sunk, and that no answer so far can tell apart. */
export interface Group {
  readonly length: number;
  readonly count: number;
  /** Where one could lie if it has never been hit or sighted. */
  readonly untouched: readonly Candidate[];
  /** Where one could lie through a given hit. */
  woundedAt(hit: number): readonly Candidate[];
}

export interface Sinking {
  readonly kind: ShipKind;
  /** Where that ship could have lain. */
  readonly candidates: readonly Candidate[];
}

/** What a layout must satisfy. Each ship's places are narrowed as if it were the only ship. */
export interface Constraints {
  readonly rules: Rules;
  /** The cells that some ship must cover: those hit, and those where a radar showed one. */
  readonly hits: readonly number[];
  readonly sinkings: readonly Sinking[];
  readonly afloat: readonly Group[];
  /** In how many ways the sinkings can be shared among ships of one name and length. */
  readonly namings: number;
}

export interface Knowledge extends Constraints {
  /** Whether every hit is on a ship that has sunk. */
  readonly isHunting: boolean;
  canFireAt(cell: number): boolean;
}

export function knowledgeOf(rules: Rules, tracking: Tracking): Knowledge {
  const facts = new CellFacts(rules, tracking);
  const { shots, hits } = facts;
  const sinkings = shots.flatMap((shot) => {
    const kind = kindSunkBy(rules, shot);
    return kind ? { kind, candidates: facts.wrecksOf(kind, cellOf(rules, shot.point)) } : [];
  });
  const cellsSunk = sinkings.reduce((sum, { kind }) => sum + kind.length, 0);
  const sea = seaOf(rules);
  return {
    rules,
    hits,
    sinkings,
    afloat: groupsOf(rules, kindsAfloat(rules, shots), facts),
    namings: namingsOf(rules, sinkings),
    isHunting: hits.length <= cellsSunk,
    canFireAt: (cell) => sea.has(cell) && !facts.isTried(cell),
  };
}

/** Everywhere that a ship of a group could lie: through one of these hits, or untouched. */
export function placesOf(group: Group, hits: readonly number[]): Candidate[] {
  return [...new Set(hits.flatMap(group.woundedAt)), ...group.untouched];
}

/** The longest ships first. */
function groupsOf(rules: Rules, kinds: readonly ShipKind[], facts: CellFacts): Group[] {
  const alike = (a: ShipKind, b: ShipKind): boolean =>
    rules.announce === "hits" ? sameKind(a, b) : a.length === b.length;
  return kinds
    .filter((kind, index) => kinds.findIndex((other) => alike(kind, other)) === index)
    .sort((a, b) => b.length - a.length)
    .map((kind) => {
      const { all, through } = candidatesFor(rules, kind);
      const wounded: (readonly Candidate[] | undefined)[] = [];
      return {
        length: kind.length,
        count: kinds.filter((other) => alike(kind, other)).length,
        untouched: all.filter((candidate) => facts.isUntouched(candidate)),
        woundedAt(hit) {
          wounded[hit] ??= (through[hit] ?? []).filter((each) => facts.couldFloatIn(kind, each));
          return wounded[hit];
        },
      };
    });
}

function namingsOf({ fleet }: Rules, sinkings: readonly Sinking[]): number {
  return sinkings.reduce((ways, { kind }, order) => {
    const twins = fleet.filter((other) => sameKind(kind, other));
    const sunkEarlier = sinkings.slice(0, order).filter((other) => sameKind(kind, other.kind));
    return ways * Math.max(twins.length - sunkEarlier.length, 0);
  }, 1);
}

const UNTRIED = -1;

/** A tracking, arranged by cell. */
class CellFacts {
  readonly shots: readonly Shot[];
  readonly hits: number[] = [];
  /** For each cell, the place among the shots of the one that was fired at it. */
  readonly #order: Int16Array;
  readonly #isSeen: Uint8Array;
  readonly #holdsShip: Uint8Array;

  constructor(
    private readonly rules: Rules,
    tracking: Tracking,
  ) {
    this.shots = shotsIn(tracking);
    this.#order = new Int16Array(cellCount(rules)).fill(UNTRIED);
    this.#isSeen = new Uint8Array(cellCount(rules));
    this.#holdsShip = new Uint8Array(cellCount(rules));
    for (const [order, { point, result }] of this.shots.entries()) {
      this.#order[cellOf(rules, point)] = order;
      this.#see(cellOf(rules, point), result !== "miss");
    }
    for (const { point, holdsShip } of sightingsIn(tracking))
      this.#see(cellOf(rules, point), holdsShip);
  }

  isTried(cell: number): boolean {
    return this.#order[cell] !== UNTRIED;
  }

  isUntouched(candidate: Candidate): boolean {
    for (const cell of candidate.cells.list) if (this.#isSeen[cell]) return false;
    return this.#crowdsNoOtherShip(candidate);
  }

  /** Were all its cells hit, it would have been called sunk. */
  couldFloatIn({ name }: ShipKind, candidate: Candidate): boolean {
    const cells = candidate.cells.list;
    const agrees = (cell: number): boolean =>
      this.isTried(cell)
        ? this.#isPlainHitOn(name, cell)
        : this.#holdsShip[cell] === 1 || !this.#isSeen[cell];
    const floats = cells.some((cell) => !this.isTried(cell));
    return floats && cells.every(agrees) && this.#crowdsNoOtherShip(candidate);
  }

  /** A wreck's other cells were all hit before the shot that sank it. */
  wrecksOf(kind: ShipKind, sunkAt: number): Candidate[] {
    const agrees = (cell: number): boolean =>
      cell === sunkAt ||
      (this.#isPlainHitOn(kind.name, cell) &&
        (this.#order[cell] as number) < (this.#order[sunkAt] as number));
    return (candidatesFor(this.rules, kind).through[sunkAt] ?? []).filter(
      (candidate) => candidate.cells.list.every(agrees) && this.#crowdsNoOtherShip(candidate),
    );
  }

  #see(cell: number, holdsShip: boolean): void {
    if (holdsShip && !this.#isSeen[cell]) this.hits.push(cell);
    this.#holdsShip[cell] = Number(holdsShip);
    this.#isSeen[cell] = 1;
  }

  #isPlainHitOn(name: string, cell: number): boolean {
    const shot = this.shots[this.#order[cell] as number];
    return shot?.result === "hit" && (shot.ship ?? name) === name;
  }

  #crowdsNoOtherShip({ cells, keptClear }: Candidate): boolean {
    if (this.rules.spacing === "touching") return true;
    return keptClear.list.every((cell) => !this.#holdsShip[cell] || cells.has(cell));
  }
}
