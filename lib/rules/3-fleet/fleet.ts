import type { Rules, ShipKind } from "../2-setup/rules";
import { isAtSea } from "../2-setup/sea";
import { accepted, type Refusal, refuse } from "../refusal";
import { type Board, boardOf } from "./board";
import { type Placement, placeShip, pointsOf, type Ship, type ShipPosition } from "./ship";
import { shipsTooClose } from "./spacing";

type PlacedKind = ShipKind & ShipPosition;

/** Turns one placement for each ship, in fleet order, into a legal fleet. */
export function placeFleet(rules: Rules, placements: readonly Placement[]): Ship[] | Refusal {
  const wrongCount = refuse("wrong_ship_count", {
    expected: rules.fleet.length,
    count: placements.length,
  });
  if (placements.length > rules.fleet.length) return wrongCount;
  const ships: Ship[] = [];
  for (const [index, kind] of rules.fleet.entries()) {
    const placement = placements[index];
    if (!placement) return wrongCount;
    ships.push(placeShip(kind, placement));
  }
  for (const [index, ship] of ships.entries()) {
    const refusal = whyNotHere(rules, ship, ships.slice(0, index));
    if (refusal) return refusal;
  }
  return ships;
}

/** For placements that are known to be legal. */
export function boardWith(rules: Rules, placements: readonly Placement[]): Board {
  return boardOf(accepted(placeFleet(rules, placements)));
}

/** Why a ship cannot lie where it is among the others, or null if it can. */
export function whyNotHere(
  rules: Rules,
  ship: PlacedKind,
  others: readonly PlacedKind[],
): Refusal | null {
  if (!pointsOf(ship).every((point) => isAtSea(rules, point))) {
    return refuse("ship_off_board", { ship: ship.name });
  }

  const beneath = others.find((other) => shipsTooClose("touching", ship, other));
  if (beneath) {
    return refuse("ships_overlap", { ship: ship.name, other: beneath.name });
  }
  const beside = others.find((other) => shipsTooClose(rules.spacing, ship, other));
  if (!beside) return null;
  const why = rules.spacing === "apart" ? "apart" : "corners";
  return refuse("ships_touch", { why, ship: ship.name, other: beside.name });
}
