export const WEAPONS = ["bomb", "torpedo", "radar"] as const;
export type Weapon = (typeof WEAPONS)[number];

/** How many of each weapon a player has. */
export type Armoury = Readonly<Record<Weapon, number>>;

export const NO_WEAPONS: Armoury = { bomb: 0, torpedo: 0, radar: 0 };

export function weaponsIn(armoury: Armoury): Weapon[] {
  return WEAPONS.filter((weapon) => armoury[weapon] > 0);
}

export function isArmed({ weapons }: { readonly weapons: Armoury }): boolean {
  return weaponsIn(weapons).length > 0;
}

export function armouryAfter(armoury: Armoury, used: Weapon | undefined): Armoury {
  return used ? { ...armoury, [used]: armoury[used] - 1 } : armoury;
}
