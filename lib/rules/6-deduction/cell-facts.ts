import { cellCount, cellOf } from "../1-sea/cell-set";
import type { Rules, ShipKind } from "../2-setup/rules";
import type { Candidate } from "../3-fleet/candidates";
import { candidatesFor } from "../3-fleet/candidates";
import type { Shot, ShotResult, Tracking } from "../4-shots/tracking";
import { shotsIn, sightingsIn } from "../4-shots/tracking";

const UNTRIED = -1;

/** What is known to be in a cell. A shot of a counted turn leaves it in doubt. */
const [UNSEEN, WATER, SHIP, IN_DOUBT] = [0, 1, 2, 3];
const CONTENTS: Readonly<Record<ShotResult, number>> = {
  miss: WATER,
  hit: SHIP,
  sunk: SHIP,
  unknown: IN_DOUBT,
};

/** A tracking, arranged by cell. It says where one ship could lie, were it the only one. */
export class CellFacts {
  readonly hits: number[] = [];
  readonly #shots: readonly Shot[];
  /** For each cell, the place among the shots of the one that was fired at it. */
  readonly #order: Int16Array;
  readonly #contents: Uint8Array;

  constructor(
    private readonly rules: Rules,
    tracking: Tracking,
  ) {
    this.#shots = shotsIn(tracking);
    this.#order = new Int16Array(cellCount(rules)).fill(UNTRIED);
    this.#contents = new Uint8Array(cellCount(rules));
    for (const [order, { point, result }] of this.#shots.entries()) {
      this.#order[cellOf(rules, point)] = order;
      this.#see(cellOf(rules, point), CONTENTS[result]);
    }
    for (const { point, holdsShip } of sightingsIn(tracking))
      this.#see(cellOf(rules, point), holdsShip ? SHIP : WATER);
  }

  isTried(cell: number): boolean {
    return this.#order[cell] !== UNTRIED;
  }

  isUntouched(candidate: Candidate): boolean {
    for (const cell of candidate.cells.list) if (this.#contents[cell] !== UNSEEN) return false;
    return this.#crowdsNoOtherShip(candidate);
  }

  /** For a ship that has not been called sunk. It would have been, were all its cells hit and sinkings told. */
  couldFloatIn({ name }: ShipKind, candidate: Candidate): boolean {
    const cells = candidate.cells.list;
    const floats = this.rules.announce === "nothing" || cells.some((cell) => !this.isTried(cell));
    return (
      floats &&
      cells.every((cell) => this.#mayHold(name, cell)) &&
      this.#crowdsNoOtherShip(candidate)
    );
  }

  /** For a ship that was sunk by a shot at one of these cells, so that its others were hit no later. */
  wrecksOf(kind: ShipKind, sunkAmong: readonly number[]): Candidate[] {
    const latest = Math.max(...sunkAmong.map((cell) => this.#order[cell] as number));
    const agrees = (cell: number): boolean =>
      sunkAmong.includes(cell)
        ? this.#contents[cell] !== WATER
        : this.isTried(cell) &&
          (this.#order[cell] as number) < latest &&
          this.#mayHold(kind.name, cell);
    const { through } = candidatesFor(this.rules, kind);
    return [...new Set(sunkAmong.flatMap((cell) => through[cell] ?? []))].filter(
      (candidate) => candidate.cells.list.every(agrees) && this.#crowdsNoOtherShip(candidate),
    );
  }

  #see(cell: number, contents: number): void {
    if (contents === SHIP && this.#contents[cell] !== SHIP) this.hits.push(cell);
    this.#contents[cell] = contents;
  }

  /** Whether a ship of that name may have a cell there which was not called its last. */
  #mayHold(name: string, cell: number): boolean {
    if (this.#contents[cell] === WATER) return false;
    if (!this.isTried(cell)) return true;
    const { result, ship = name } = this.#shots[this.#order[cell] as number] as Shot;
    return result !== "sunk" && ship === name;
  }

  #crowdsNoOtherShip({ cells, keptClear }: Candidate): boolean {
    if (this.rules.spacing === "touching") return true;
    return keptClear.list.every((cell) => this.#contents[cell] !== SHIP || cells.has(cell));
  }
}
