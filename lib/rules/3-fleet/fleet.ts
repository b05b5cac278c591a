import { formatCell } from "../1-sea/cell";
import { isWithin } from "../1-sea/point";
import type { Rules, ShipKind } from "../2-setup/rules";
import { isLand } from "../2-setup/sea";
import { accepted, isRefusal, type Refusal, refuse } from "../refusal";
import { type Board, boardOf } from "./board";
import { hasForm, type Placement, placeShip, type Ship, type ShipPosition } from "./ship";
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
    const ship = placeShip(kind, placement);
    if (!hasForm(ship, kind)) return wrongShape(kind);
    ships.push(ship);
  }
  for (const [index, ship] of ships.entries()) {
    const refusal = whyNotHere(rules, ship, ships.slice(0, index));
    if (refusal) return refusal;
  }
  return ships;
}

function wrongShape({ name: ship, length, shape }: ShipKind): Refusal {
  return shape
    ? refuse("wrong_shape", { why: "shaped", ship, shape: shape.join("/") })
    : refuse("wrong_shape", { why: "straight", ship, length });
}

/** These positions as a legal fleet, each given to a ship of its form, or null if they are none. */
export function fitLayout(rules: Rules, positions: readonly ShipPosition[]): Ship[] | null {
  const spare = [...positions];
  const ordered = rules.fleet.flatMap((kind) =>
    spare.splice(
      Math.max(
        spare.findIndex((position) => hasForm(position, kind)),
        0,
      ),
      1,
    ),
  );
  const ships = placeFleet(rules, [...ordered, ...spare]);
  return isRefusal(ships) ? null : ships;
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
  if (!ship.points.every((point) => isWithin(rules, point))) {
    return refuse("ship_off_board", { ship: ship.name });
  }
  const aground = ship.points.find((point) => isLand(rules, point));
  if (aground) return refuse("ship_on_land", { ship: ship.name, cell: formatCell(aground) });

  const beneath = others.find((other) => shipsTooClose("touching", ship, other));
  if (beneath) {
    return refuse("ships_overlap", { ship: ship.name, other: beneath.name });
  }
  const beside = others.find((other) => shipsTooClose(rules.spacing, ship, other));
  if (!beside) return null;
  const why = rules.spacing === "apart" ? "apart" : "corners";
  return refuse("ships_touch", { why, ship: ship.name, other: beside.name });
}
