import { cellOf } from "../1-sea/cell-set";
import type { Point } from "../1-sea/point";
import { type Rules, type ShipKind, sameKind } from "../2-setup/rules";
import { seaOf } from "../2-setup/sea";
import type { ShipForm } from "../2-setup/shape";
import { formKey } from "../2-setup/shape";
import { type Candidate, candidatesFor } from "../3-fleet/candidates";
import type { Count } from "../4-shots/tracking";
import { countsIn, isShot, kindSunkBy, kindsAfloat, type Tracking } from "../4-shots/tracking";
import { CellFacts } from "./cell-facts";

// The one place that knows what an observation says about where ships are. Wrecks, puzzles, the
// computer and the coach all begin from here, and differ only in how they count.

/** Ships that have not been called sunk, and that no answer so far can tell apart. */
export interface Group extends ShipForm {
  readonly count: number;
  /** Where one could lie if it has never been fired at or sighted. */
  readonly untouched: readonly Candidate[];
  /** Where one could lie through a cell that was hit, or may have been. */
  woundedAt(hit: number): readonly Candidate[];
}

export interface Sinking {
  readonly kind: ShipKind;
  /** Where that ship could have lain. */
  readonly candidates: readonly Candidate[];
}

/** Ships cover exactly `hits` of these cells. */
export interface Quota {
  readonly cells: readonly number[];
  readonly hits: number;
}

/** What a layout must satisfy. Each ship's places are narrowed as if it were the only ship. */
export interface Constraints {
  readonly rules: Rules;
  /** The cells that some ship must cover: those hit, and those where a radar showed one. */
  readonly hits: readonly number[];
  /** One for each counted turn in which only some shots hit. */
  readonly quotas: readonly Quota[];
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
  const { hits } = facts;
  const cellsAt = (points: readonly Point[]): number[] =>
    points.map((point) => cellOf(rules, point));
  const tellings = tracking.flatMap((each): Pick<Count, "points" | "sunk">[] => {
    if ("sunk" in each) return [each];
    const kind = isShot(each) && kindSunkBy(rules, each);
    return kind ? [{ points: [each.point], sunk: [kind] }] : [];
  });
  const sinkings = tellings.flatMap(({ points, sunk }) =>
    sunk.map((kind) => ({ kind, candidates: facts.wrecksOf(kind, cellsAt(points)) })),
  );
  const quotas = countsIn(tracking)
    .filter((count) => count.hits < count.points.length)
    .map((count) => ({ cells: cellsAt(count.points), hits: count.hits }));
  const unlocated = quotas.reduce(
    (sum, quota) => sum + quota.hits - quota.cells.filter((cell) => hits.includes(cell)).length,
    0,
  );
  const cellsSunk = sinkings.reduce((sum, { kind }) => sum + kind.length, 0);
  const sea = seaOf(rules);
  return {
    rules,
    hits,
    quotas,
    sinkings,
    afloat: groupsOf(rules, kindsAfloat(rules, tracking), facts),
    namings: namingsOf(
      rules,
      tellings.map(({ sunk }) => sunk),
    ),
    isHunting: hits.length + unlocated <= cellsSunk,
    canFireAt: (cell) => sea.has(cell) && !facts.isTried(cell),
  };
}

/** The cells that were hit, or may have been. */
export function leadsIn({ hits, quotas }: Constraints): number[] {
  return [...new Set([...hits, ...quotas.flatMap((quota) => quota.cells)])];
}

/** Whether one ship in this place would account for every hit and every count. */
export function explainsAlone(
  { hits, quotas }: Pick<Constraints, "hits" | "quotas">,
  { cells }: Candidate,
): boolean {
  return (
    hits.every((hit) => cells.has(hit)) &&
    quotas.every((quota) => quota.cells.filter((cell) => cells.has(cell)).length === quota.hits)
  );
}

/** Everywhere that a ship of a group could lie: through one of these hits, or untouched. */
export function placesOf(group: Group, hits: readonly number[]): Candidate[] {
  return [...new Set(hits.flatMap(group.woundedAt)), ...group.untouched];
}

/** The longest ships first, and of one length the shaped ones. */
function groupsOf(rules: Rules, kinds: readonly ShipKind[], facts: CellFacts): Group[] {
  const alike = (a: ShipKind, b: ShipKind): boolean =>
    rules.announce === "hits" ? sameKind(a, b) : formKey(a) === formKey(b);
  return kinds
    .filter((kind, index) => kinds.findIndex((other) => alike(kind, other)) === index)
    .sort((a, b) => b.length - a.length || Number(!a.shape) - Number(!b.shape))
    .map((kind) => {
      const { all, through } = candidatesFor(rules, kind);
      const wounded: (readonly Candidate[] | undefined)[] = [];
      return {
        length: kind.length,
        shape: kind.shape,
        count: kinds.filter((other) => alike(kind, other)).length,
        untouched: all.filter((candidate) => facts.isUntouched(candidate)),
        woundedAt(hit) {
          wounded[hit] ??= (through[hit] ?? []).filter((each) => facts.couldFloatIn(kind, each));
          return wounded[hit];
        },
      };
    });
}

/** Twins that sank in one turn can be placed in either order, which names them already. */
function namingsOf({ fleet }: Rules, sunkByTurn: readonly (readonly ShipKind[])[]): number {
  const earlier: ShipKind[] = [];
  let ways = 1;
  for (const sunk of sunkByTurn) {
    for (const [order, kind] of sunk.entries()) {
      const twinsIn = (kinds: readonly ShipKind[]): number =>
        kinds.filter((other) => sameKind(kind, other)).length;
      ways =
        (ways * Math.max(twinsIn(fleet) - twinsIn(earlier), 0)) / twinsIn(sunk.slice(0, order + 1));
      earlier.push(kind);
    }
  }
  return ways;
}
