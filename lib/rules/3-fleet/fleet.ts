import type { Rules, ShipKind } from "../2-setup/rules";
import { accepted, type Refusal, refuse } from "../refusal";
import { fitsOn } from "./berth";
import { type Board, boardOf } from "./board";
import { type Hull, launch, type Placement, type Ship } from "./ship";
import { contactBetween, extentOf, tooClose } from "./spacing";

type NamedHull = ShipKind & Hull;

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
    ships.push(launch(kind, placement));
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
  ship: NamedHull,
  others: readonly NamedHull[],
): Refusal | null {
  if (!fitsOn(rules, ship)) {
    return refuse("ship_off_board", { ship: ship.name });
  }
  const extent = extentOf(ship);
  const beneath = others.find((other) => contactBetween(extent, extentOf(other)) === "overlap");
  if (beneath) {
    return refuse("ships_overlap", { ship: ship.name, other: beneath.name });
  }
  const beside = others.find((other) => tooClose(rules.spacing, extent, extentOf(other)));
  if (!beside) return null;
  const why = rules.spacing === "apart" ? "apart" : "corners";
  return refuse("ships_touch", { why, ship: ship.name, other: beside.name });
}
