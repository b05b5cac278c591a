import { fitsOn } from "./berth";
import { type Board, boardOf } from "./board";
import { isRefusal, type Refusal, refuse } from "./refusal";
import type { Rules, ShipKind } from "./rules";
import { type Hull, launch, type Placement, type Ship } from "./ship";
import { contactBetween, extentOf, tooClose } from "./spacing";

type NamedHull = ShipKind & Hull;

/** Turns one placement for each ship, in fleet order, into a legal fleet. */
export function placeFleet(rules: Rules, placements: readonly Placement[]): Ship[] | Refusal {
  const wrongCount = refuse(
    "wrong_ship_count",
    `The number of ships must be ${rules.fleet.length}, not ${placements.length}.`,
  );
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
  const ships = placeFleet(rules, placements);
  if (isRefusal(ships)) throw new Error(ships.message);
  return boardOf(ships);
}

/** Why a ship cannot lie where it is among the others, or null if it can. */
export function whyNotHere(
  rules: Rules,
  ship: NamedHull,
  others: readonly NamedHull[],
): Refusal | null {
  if (!fitsOn(rules, ship)) {
    return refuse("ship_off_board", `The ${ship.name} would stick out of the board.`);
  }
  const extent = extentOf(ship);
  const beneath = others.find((other) => contactBetween(extent, extentOf(other)) === "overlap");
  if (beneath) {
    return refuse("ships_overlap", `The ${ship.name} would overlap the ${beneath.name}.`);
  }
  const beside = others.find((other) => tooClose(rules.spacing, extent, extentOf(other)));
  if (!beside) return null;
  const rule = rules.spacing === "apart" ? "Ships may not touch at all." : "Only corners may meet.";
  return refuse("ships_touch", `The ${ship.name} would touch the ${beside.name}. ${rule}`);
}
