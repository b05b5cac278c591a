import type { ShipKind } from "./rules";

/**
 * The ships of the presets, by identity, with the name that logs and programs know each by.
 * Pictures and translations go by the identity. Any other name is a player's own text.
 */
const STORED_NAMES = {
  carrier: "Carrier",
  battleship: "Battleship",
  cruiser: "Cruiser",
  submarine: "Submarine",
  destroyer: "Destroyer",
  patrol_boat: "Patrol boat",
} as const;

export type StandardShip = keyof typeof STORED_NAMES;

const IDENTITIES = Object.keys(STORED_NAMES) as StandardShip[];

export function standardShip(identity: StandardShip, length: number): ShipKind {
  return { name: STORED_NAMES[identity], length };
}

export function standardShipNamed(name: string): StandardShip | undefined {
  return IDENTITIES.find((identity) => STORED_NAMES[identity] === name);
}
