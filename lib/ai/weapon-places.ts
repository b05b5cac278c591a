import type { SeaMap } from "@/lib/rules";
import {
  areaOf,
  cached,
  cellOf,
  DIRECTIONS,
  isEntry,
  linkBetween,
  seaKey,
  untriedPoints,
  WEAPON_RULES,
  type Weapon,
  type WeaponMove,
} from "@/lib/rules";

/** Where a weapon can be used, in cell numbers. */
export interface WeaponPlace {
  readonly strike: WeaponMove;
  /** In the order in which it meets them. */
  readonly cells: readonly number[];
  /** For each of those, its links to the ones before it. */
  readonly linksBack: readonly (readonly number[])[];
}

/** Every place on an empty sea. */
export const placesFor: (size: SeaMap, weapon: Weapon) => readonly WeaponPlace[] = cached(
  48,
  (size, weapon) => `${seaKey(size)} ${weapon}`,
  (size, weapon) => movesWith(size, weapon).map((strike) => placeOf(size, strike)),
);

function movesWith(size: SeaMap, weapon: Weapon): WeaponMove[] {
  return untriedPoints(size, []).flatMap((point): WeaponMove[] => {
    if (WEAPON_RULES[weapon].effect !== "runs") return [{ weapon, point }];
    const inwards = DIRECTIONS.filter((direction) => isEntry(size, point, direction));
    return inwards.map((direction) => ({ weapon, point, direction }));
  });
}

function placeOf(size: SeaMap, strike: WeaponMove): WeaponPlace {
  const cells = areaOf(size, strike).map((point) => cellOf(size, point));
  const linksBack = cells.map((cell, index) =>
    cells.slice(0, index).flatMap((earlier) => linkBetween(size, cell, earlier) ?? []),
  );
  return { strike, cells, linksBack };
}
