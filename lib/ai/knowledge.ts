import {
  kindSunkBy,
  pointOf,
  type Rules,
  type ShipKind,
  type Sighting,
  sameKind,
  type Tracking,
} from "@/lib/rules";
import { cellCount, cellOf, type Slot, slotsFor } from "./grid";

const UNTRIED = -1;

/** Ships afloat that no answer so far can tell apart. */
export interface Group {
  readonly length: number;
  readonly count: number;
  /** Where one could lie if it has never been hit or sighted. */
  readonly untouched: readonly Slot[];
  /** Where one could lie through a given hit. */
  woundedAt(hit: number): readonly Slot[];
}

/** Each ship's possible places, taken one ship at a time. */
export interface Knowledge {
  readonly rules: Rules;
  /** The cells that some ship must cover: those hit, and those where a radar showed one. */
  readonly hits: readonly number[];
  /** For each sinking, where that ship could have lain. */
  readonly wrecks: readonly (readonly Slot[])[];
  readonly afloat: readonly Group[];
  /** In how many ways the sinkings can be shared among ships of one name and length. */
  readonly namings: number;
  /** Whether every hit is on a ship that has sunk. */
  readonly isHunting: boolean;
  isTried(cell: number): boolean;
}

export function knowledgeOf(
  rules: Rules,
  tracking: Tracking,
  sightings: readonly Sighting[] = [],
): Knowledge {
  const orderAt = new Int16Array(cellCount(rules)).fill(UNTRIED);
  const isHit = new Uint8Array(cellCount(rules));
  const hits: number[] = [];
  for (const [order, { point, result }] of tracking.entries()) {
    const cell = cellOf(rules, point);
    orderAt[cell] = order;
    if (result === "miss") continue;
    isHit[cell] = 1;
    hits.push(cell);
  }

  const isTried = (cell: number): boolean => orderAt[cell] !== UNTRIED;
  const isSeen = Uint8Array.from(orderAt, (order) => Number(order !== UNTRIED));
  for (const { cell: name, ship } of sightings) {
    const cell = cellOf(rules, pointOf(name));
    if (ship && !isSeen[cell]) hits.push(cell);
    isHit[cell] = Number(ship);
    isSeen[cell] = 1;
  }

  const isPlainHitOn = (name: string, cell: number): boolean => {
    const shot = tracking[orderAt[cell] as number];
    return shot?.result === "hit" && (shot.ship ?? name) === name;
  };
  const crowdsNoOtherShip = (slot: Slot): boolean =>
    rules.spacing === "touching" ||
    slot.keptClear.every((cell) => !isHit[cell] || slot.cells.includes(cell));

  /** Its other cells were all hit before the shot that sank it. */
  function wreckSlots({ name, length }: ShipKind, sunkAt: number): Slot[] {
    const hitEarlier = (cell: number): boolean =>
      isPlainHitOn(name, cell) && (orderAt[cell] as number) < (orderAt[sunkAt] as number);
    return (slotsFor(rules, length).through[sunkAt] ?? []).filter(
      (slot) =>
        slot.cells.every((cell) => cell === sunkAt || hitEarlier(cell)) && crowdsNoOtherShip(slot),
    );
  }

  function groupOf({ name, length }: ShipKind, count: number): Group {
    const { all, through } = slotsFor(rules, length);
    const wounded: (readonly Slot[] | undefined)[] = [];
    const couldFloatIn = (slot: Slot): boolean =>
      !slot.cells.every(isTried) &&
      slot.cells.every((cell) =>
        isTried(cell) ? isPlainHitOn(name, cell) : isHit[cell] || !isSeen[cell],
      ) &&
      crowdsNoOtherShip(slot);
    return {
      length,
      count,
      untouched: all.filter(
        (slot) => !slot.cells.some((cell) => isSeen[cell]) && crowdsNoOtherShip(slot),
      ),
      woundedAt(hit) {
        wounded[hit] ??= (through[hit] ?? []).filter(couldFloatIn);
        return wounded[hit];
      },
    };
  }

  const unsunk = [...rules.fleet];
  const wrecks: Slot[][] = [];
  let [namings, cellsSunk] = [1, 0];
  for (const shot of tracking) {
    const kind = kindSunkBy(rules, shot);
    if (!kind) continue;
    const twins = unsunk.filter((other) => sameKind(kind, other));
    if (twins[0]) unsunk.splice(unsunk.indexOf(twins[0]), 1);
    wrecks.push(wreckSlots(kind, cellOf(rules, shot.point)));
    namings *= twins.length;
    cellsSunk += kind.length;
  }

  const alike = (a: ShipKind, b: ShipKind): boolean =>
    rules.announce === "hits" ? sameKind(a, b) : a.length === b.length;
  const afloat = unsunk
    .filter((kind, index) => unsunk.findIndex((other) => alike(kind, other)) === index)
    .sort((a, b) => b.length - a.length)
    .map((kind) => groupOf(kind, unsunk.filter((other) => alike(kind, other)).length));
  return { rules, hits, wrecks, afloat, namings, isHunting: hits.length <= cellsSunk, isTried };
}
