import { formatCell, parseCell } from "../1-sea/cell";
import { DIRECTIONS, distanceBetween, samePoint, step } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import { formOf } from "../2-setup/shape";
import { type Refusal, refuse } from "../refusal";
import type { Board } from "./board";
import { boardWith, placeFleet } from "./fleet";
import type { Ship, ShipPosition } from "./ship";
import { lineFrom, positionOn } from "./ship";

/** In fleet order: a straight ship's two ends, stern first, or a shape's cells. `E7-E5 D4 A1+A2+B1` */
export function formatFleet(positions: readonly ShipPosition[]): string {
  return positions.map(formatPosition).join(" ");
}

/** Null unless every word is a ship. Whether they make a legal fleet is not checked. */
export function parseFleet(text: string): ShipPosition[] | null {
  const positions = text.trim().split(/\s+/).map(parsePosition);
  return positions.every((position) => position !== null) ? positions : null;
}

/** A legal fleet from its text, or the reason that it is not one. */
export function readFleet(rules: Rules, text: string): Ship[] | Refusal {
  const positions = parseFleet(text);
  if (!positions) {
    return refuse("unreadable_fleet", { why: "notation" });
  }
  const wrong = rules.fleet.findIndex(
    (kind, index) => kind.length !== positions[index]?.points.length,
  );
  const [kind, position] = [rules.fleet[wrong], positions[wrong]];
  if (kind && position && positions.length === rules.fleet.length) {
    return refuse("unreadable_fleet", {
      why: "wrong_length",
      hull: formatPosition(position),
      count: position.points.length,
      ship: kind.name,
      expected: kind.length,
    });
  }
  return placeFleet(rules, positions);
}

/** For text that is known to be a legal fleet. */
export function boardFromText(rules: Rules, text: string): Board {
  return boardWith(rules, parseFleet(text) ?? []);
}

function formatPosition(position: ShipPosition): string {
  const cells = position.points.map(formatCell);
  return cells.length === 1 || formOf(position.points).shape
    ? cells.join("+")
    : `${cells[0]}-${cells.at(-1)}`;
}

function parsePosition(word: string): ShipPosition | null {
  const isList = word.includes("+");
  const points = word.split(isList ? "+" : "-").map(parseCell);
  if (!points.every((point) => point !== null)) return null;
  if (isList) return positionOn(points);
  const [stern, bow = stern, third] = points;
  if (!stern || !bow || third) return null;
  const reach = distanceBetween(stern, bow);
  if (reach === 0) return positionOn([stern]);
  const direction = DIRECTIONS.find((each) => samePoint(step(stern, each, reach), bow));
  return direction ? lineFrom(stern, direction, reach + 1) : null;
}
