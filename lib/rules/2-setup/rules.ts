import type { Size } from "../1-sea/point";
import { type Armoury, WEAPONS } from "./armoury";

export interface ShipKind {
  readonly name: string;
  readonly length: number;
}

export const SPACINGS = ["touching", "corners", "apart"] as const;
export type Spacing = (typeof SPACINGS)[number];

export const ANNOUNCEMENTS = ["sinkings", "hits"] as const;
export type Announcement = (typeof ANNOUNCEMENTS)[number];

export interface Rules extends Size {
  readonly fleet: readonly ShipKind[];
  /** How close ships may lie: side by side, corner to corner, or not meeting at all. */
  readonly spacing: Spacing;
  /** Shots a turn. With "afloat", one for each of the shooter's own ships afloat. */
  readonly shots: number | "afloat";
  /** Whether a turn with a hit earns another turn. */
  readonly again: boolean;
  /** When a ship is named: as it sinks, or on every hit. */
  readonly announce: Announcement;
  /** What each player begins with. Using one takes the whole turn. */
  readonly weapons: Armoury;
}

export const LIMITS = {
  side: { min: 5, max: 16 },
  ships: { min: 1, max: 12 },
  shipName: { min: 1, max: 24 },
  shots: { min: 1, max: 10 },
  weapons: { min: 0, max: 5 },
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
    a.rows === b.rows &&
    a.columns === b.columns &&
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
  return a.name === b?.name && a.length === b.length;
}
