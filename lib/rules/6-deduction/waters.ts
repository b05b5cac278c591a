import type { Point } from "../1-sea/point";
import type { Rules, ShipKind } from "../2-setup/rules";
import { pointsOf, type Ship, type ShipPosition } from "../3-fleet/ship";
import { hasTried, type Tracking } from "../4-shots/tracking";
import { findWrecks, provenEmpty } from "./wrecks";

export interface KnownShip extends ShipKind, ShipPosition {
  readonly sunk: boolean;
}

/** What someone can tell about one side's waters. */
export interface KnownWaters {
  readonly ships: readonly KnownShip[];
  /** Untried, but too close to a wreck to hold a ship. */
  readonly empty: readonly Point[];
}

/** Without the fleet, the only ships known are the wrecks that the shots prove. */
export function knownWaters(
  rules: Rules,
  tracking: Tracking,
  fleet: readonly Ship[] | null,
): KnownWaters {
  const ships = (fleet ?? findWrecks(rules, tracking)).map((ship) => ({
    ...ship,
    sunk: pointsOf(ship).every((point) => hasTried(tracking, point)),
  }));
  const wrecks = ships.filter((ship) => ship.sunk);
  return { ships, empty: provenEmpty(rules, tracking, wrecks) };
}
