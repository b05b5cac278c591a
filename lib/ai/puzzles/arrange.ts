import type { Group, Quota, Step } from "@/lib/rules";
import {
  type Candidate,
  CellSet,
  cellOf,
  findLayout,
  findWrecks,
  formKey,
  kindOf,
  kindsAfloat,
  knowledgeOf,
  leadsIn,
  NOWHERE,
  type Point,
  placesOf,
  pointsOf,
  type Rules,
  type ShipKind,
  type ShipPosition,
  type Tracking,
  type Wreck,
} from "@/lib/rules";

/** A position as its board shows it: with every wreck drawn, and no order to the shots. */
export interface PuzzlePosition {
  readonly rules: Rules;
  readonly wrecks: readonly Wreck[];
  /** The hits that are on no wreck. */
  readonly hits: readonly number[];
  /** One for each counted salvo, in order. */
  readonly quotas: readonly Quota[];
  readonly afloat: readonly ShipAfloat[];
}

/** A ship afloat, and the places where it could lie if it were the only one. */
export interface ShipAfloat extends ShipKind {
  readonly candidates: readonly Candidate[];
}

/** What an arrangement must do. A proof is a few of these that cannot all be done. */
export interface Demands {
  readonly cover: readonly number[];
  readonly place: readonly ShipAfloat[];
  readonly meet: readonly Quota[];
}

/** Null if the place of some wreck is not certain. */
export function positionOf(rules: Rules, tracking: Tracking): PuzzlePosition | null {
  const wrecks = findWrecks(rules, tracking);
  const knowledge = knowledgeOf(rules, tracking);
  if (wrecks.length < knowledge.sinkings.length) return null;
  const wreckage = new CellSet(wrecks.flatMap(pointsOf).map((point) => cellOf(rules, point)));
  const hits = knowledge.hits.filter((cell) => !wreckage.has(cell));
  const afloat = kindsAfloat(rules, tracking).map((kind) => {
    const candidates = knowledge.afloat
      .flatMap((group) =>
        formKey(group) === formKey(kind) ? placesOf(group, leadsIn(knowledge)) : [],
      )
      .filter(({ cells }) => !cells.intersects(wreckage))
      .sort((a, b) => a.index - b.index);
    return { ...kindOf(kind), candidates };
  });
  return { rules, wrecks, hits, quotas: knowledge.quotas, afloat };
}

export function allDemands({ hits, afloat, quotas }: PuzzlePosition): Demands {
  return { cover: hits, place: afloat, meet: quotas };
}

export type Placing = readonly [ship: ShipAfloat, candidate: Candidate];

/**
 * A way to meet the demands that leaves one cell empty, or null if there is none. One ship may be
 * placed already. Each step's group is its ship's place among those afloat.
 */
export function arrange(
  { rules, afloat }: PuzzlePosition,
  { cover, place, meet }: Demands,
  empty: number,
  given?: Placing,
): readonly Step[] | null {
  const groups = afloat.map((ship): Group => {
    const open = ship.candidates.filter(({ cells }) => !cells.has(empty));
    return {
      length: ship.length,
      count: ship === given?.[0] ? 0 : 1,
      untouched: place.includes(ship) ? open : [NOWHERE],
      woundedAt: (hit) => open.filter(({ cells }) => cells.has(hit)),
    };
  });
  const fixed = given ? [{ kind: given[0], candidates: [given[1]] }] : [];
  const layout = findLayout({
    rules,
    hits: cover,
    quotas: meet,
    sinkings: fixed,
    afloat: groups,
    namings: 1,
  });
  return typeof layout === "string" ? null : layout;
}

/** A whole fleet, in fleet order, that gives the same answers and has no ship at `empty`. Null if that cell is sure. */
export function fleetAvoiding(
  rules: Rules,
  tracking: Tracking,
  empty: Point,
): ShipPosition[] | null {
  const position = positionOf(rules, tracking);
  if (!position) return null;
  const { wrecks, afloat } = position;
  const steps = arrange(position, allDemands(position), cellOf(rules, empty));
  if (!steps) return null;
  const placed = steps.map(({ candidate: { points, direction }, group }) => ({
    points,
    direction,
    name: afloat[group ?? -1]?.name,
  }));
  // A puzzle's ships all have different names.
  return rules.fleet.flatMap(
    ({ name }) => [...wrecks, ...placed].find((ship) => ship.name === name) ?? [],
  );
}
