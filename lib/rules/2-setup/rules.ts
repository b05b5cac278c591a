import { type Armoury, WEAPONS } from "./armoury";
import type { SeaMap } from "./sea";
import { seaKey } from "./sea";
import type { ShipForm } from "./shape";
import { formKey } from "./shape";

export interface ShipKind extends ShipForm {
  readonly name: string;
}

export const SPACINGS = ["touching", "corners", "apart"] as const;
export type Spacing = (typeof SPACINGS)[number];

export const ANNOUNCEMENTS = ["sinkings", "hits", "counts", "nothing"] as const;
export type Announcement = (typeof ANNOUNCEMENTS)[number];

export interface Rules extends SeaMap {
  readonly fleet: readonly ShipKind[];
  /** How close ships may lie: side by side, corner to corner, or not meeting at all. */
  readonly spacing: Spacing;
  /** Shots a turn. With "afloat", one for each of the shooter's own ships afloat. */
  readonly shots: number | "afloat";
  /** Whether a turn with a hit earns another turn. */
  readonly again: boolean;
  /**
   * What a shooter is told. "sinkings": each shot's result, and a ship's name as it sinks. "hits":
   * its name on every hit too. "counts": how many shots of a turn hit and which ships sank, but not
   * which shots. "nothing": only hit or miss.
   */
  readonly announce: Announcement;
  /** What each player begins with. Using one takes the whole turn. */
  readonly weapons: Armoury;
}

export const LIMITS = {
  side: { min: 5, max: 16 },
  ships: { min: 1, max: 12 },
  shipName: { min: 1, max: 24 },
  shapeCells: { min: 1, max: 8 },
  shots: { min: 1, max: 10 },
  weapons: { min: 0, max: 5 },
  seats: { min: 2, max: 6 },
  handicap: { min: 0, max: 3 },
  turnSeconds: { min: 5, max: 600 },
  turnDays: { min: 1, max: 14 },
} as const;

export const DAY_SECONDS = 24 * 60 * 60;

/** With days a turn, being away is normal: clocks run regardless, and nobody is a leaver. */
export function isPlayedOverDays({
  turnSeconds,
}: {
  readonly turnSeconds: number | null;
}): boolean {
  return turnSeconds !== null && turnSeconds >= DAY_SECONDS;
}

export function cellsInFleet({ fleet }: Rules): number {
  return fleet.reduce((cells, kind) => cells + kind.length, 0);
}

export function sameRules(a: Rules, b: Rules): boolean {
  return (
    seaKey(a) === seaKey(b) &&
    a.spacing === b.spacing &&
    a.shots === b.shots &&
    a.again === b.again &&
    a.announce === b.announce &&
    WEAPONS.every((weapon) => a.weapons[weapon] === b.weapons[weapon]) &&
    a.fleet.length === b.fleet.length &&
    a.fleet.every((kind, index) => sameKind(kind, b.fleet[index]))
  );
}

export function sameKind(a: ShipKind, b: ShipKind | undefined): boolean {
  return a.name === b?.name && formKey(a) === formKey(b);
}

/** The kind alone, from something that has one. */
export function kindOf({ name, length, shape }: ShipKind): ShipKind {
  return shape ? { name, length, shape } : { name, length };
}

export function hasShapes({ fleet }: Rules): boolean {
  return fleet.some((kind) => kind.shape);
}
