import { useEffect, useEffectEvent } from "react";
import { useStoredJson } from "@/lib/client/use-stored";
import type { SeaMap } from "@/lib/rules";
import {
  areaOf,
  DIRECTIONS,
  type Direction,
  includesPoint,
  isEntry,
  type Point,
  samePoint,
  step,
  type Weapon,
  type WeaponMove,
} from "@/lib/rules";

/** The weapon that a shooter has taken up, and where it points. */
export interface Arming {
  readonly weapon: Weapon | null;
  readonly strike: WeaponMove | null;
  /** The point that was picked, which a torpedo runs through. */
  readonly aim: Point | null;
  /** The untried points that the strike could reach. */
  readonly reach: readonly Point[];
  /** The strike that picking this point would give, unless it would reach nothing. */
  strikeAt(point: Point): WeaponMove | null;
  take(weapon: Weapon | null): void;
  aimAt(point: Point): void;
  /** Runs the torpedo through the same point from the next edge. */
  readonly turn: (() => void) | null;
}

interface Held {
  /** It is put down when this changes. */
  readonly heldFor: string;
  readonly weapon: Weapon | null;
  readonly aim?: Point;
  readonly turns?: number;
}

/** A weapon that is held and aimed outlives a reload, as marked targets do. */
export function useArming(
  shooterId: string,
  size: SeaMap,
  isUntried: (point: Point) => boolean,
  heldFor: string,
): Arming {
  const [stored, hold] = useStoredJson<Held>(`arming-${shooterId}`, "tab");
  const held: Held = stored?.heldFor === heldFor ? stored : { heldFor, weapon: null };
  const { weapon, aim = null, turns = 0 } = held;

  // A click on a weapon leaves the focus on its button, or in Safari nowhere.
  const putBackOnEscape = useEffectEvent(({ key }: KeyboardEvent) => {
    if (key === "Escape" && weapon && !document.querySelector("dialog[open]")) hold(null);
  });
  useEffect(() => {
    window.addEventListener("keydown", putBackOnEscape);
    return () => window.removeEventListener("keydown", putBackOnEscape);
  }, []);

  function strikeAt(point: Point): WeaponMove | null {
    if (!weapon) return null;
    const strikes = weapon === "torpedo" ? torpedoesThrough(size, point) : [{ weapon, point }];
    const useful = strikes.filter((each) => areaOf(size, each).some(isUntried));
    return useful[aim && samePoint(aim, point) ? turns % useful.length : 0] ?? null;
  }

  const strike = aim && strikeAt(aim);
  return {
    weapon,
    strike,
    aim,
    reach: strike ? areaOf(size, strike).filter(isUntried) : [],
    strikeAt,
    take: (taken) => hold({ heldFor, weapon: taken }),
    aimAt: (point) => hold({ heldFor, weapon, aim: point }),
    turn: strike?.weapon === "torpedo" ? () => hold({ ...held, turns: turns + 1 }) : null,
  };
}

/** Those that no land stops first. The one from the nearest edge comes first. */
export function torpedoesThrough(size: SeaMap, through: Point): WeaponMove[] {
  function runUp(direction: Direction): number {
    let distance = 0;
    while (!isEntry(size, step(through, direction, -distance), direction)) distance++;
    return distance;
  }
  return DIRECTIONS.toSorted((a, b) => runUp(a) - runUp(b))
    .map(
      (direction): WeaponMove => ({
        weapon: "torpedo",
        point: step(through, direction, -runUp(direction)),
        direction,
      }),
    )
    .filter((torpedo) => includesPoint(areaOf(size, torpedo), through));
}
