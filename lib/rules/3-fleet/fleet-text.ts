import { formatCell, parseCell } from "../1-sea/cell";
import { DIRECTIONS, samePoint, step } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import { type Refusal, refuse } from "../refusal";
import type { Board } from "./board";
import { boardWith, placeFleet } from "./fleet";
import { bowOf, type Ship, type ShipPosition } from "./ship";

/** Each ship's two ends, stern first, in fleet order: `A1-A5 E7-E5 D4`. */
export function formatFleet(positions: readonly ShipPosition[]): string {
  return positions.map(formatPosition).join(" ");
}

/** Null unless every word is a straight ship. Whether they make a legal fleet is not checked. */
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
  const wrong = rules.fleet.findIndex((kind, index) => kind.length !== positions[index]?.length);
  const [kind, position] = [rules.fleet[wrong], positions[wrong]];
  if (kind && position && positions.length === rules.fleet.length) {
    return refuse("unreadable_fleet", {
      why: "wrong_length",
      hull: formatPosition(position),
      count: position.length,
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
  const stern = formatCell(position.at);
  return position.length === 1 ? stern : `${stern}-${formatCell(bowOf(position))}`;
}

function parsePosition(word: string): ShipPosition | null {
  const ends = word.split("-").map(parseCell);
  const at = ends[0];
  const bow = ends.at(-1);
  if (!at || !bow || ends.length > 2) return null;
  const reach = Math.abs(bow.row - at.row) + Math.abs(bow.column - at.column);
  if (reach === 0) return { at, direction: "right", length: 1 };
  const direction = DIRECTIONS.find((candidate) => samePoint(step(at, candidate, reach), bow));
  return direction ? { at, direction, length: reach + 1 } : null;
}
