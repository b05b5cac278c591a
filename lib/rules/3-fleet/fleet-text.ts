import { formatCell, parseCell } from "../1-sea/cell";
import { DIRECTIONS, samePoint, step } from "../1-sea/point";
import type { Rules } from "../2-setup/rules";
import { type Refusal, refuse } from "../refusal";
import type { Board } from "./board";
import { boardWith, placeFleet } from "./fleet";
import { bowOf, type Hull, type Ship } from "./ship";

/** Each ship's two ends, stern first, in fleet order: `A1-A5 E7-E5 D4`. */
export function formatFleet(hulls: readonly Hull[]): string {
  return hulls.map(formatHull).join(" ");
}

/** Null unless every word is a straight ship. Whether they make a legal fleet is not checked. */
export function parseFleet(text: string): Hull[] | null {
  const hulls = text.trim().split(/\s+/).map(parseHull);
  return hulls.every((hull) => hull !== null) ? hulls : null;
}

/** A legal fleet from its text, or the reason that it is not one. */
export function readFleet(rules: Rules, text: string): Ship[] | Refusal {
  const hulls = parseFleet(text);
  if (!hulls) {
    return refuse("unreadable_fleet", { why: "notation" });
  }
  const wrong = rules.fleet.findIndex((kind, index) => kind.length !== hulls[index]?.length);
  const [kind, hull] = [rules.fleet[wrong], hulls[wrong]];
  if (kind && hull && hulls.length === rules.fleet.length) {
    return refuse("unreadable_fleet", {
      why: "wrong_length",
      hull: formatHull(hull),
      count: hull.length,
      ship: kind.name,
      expected: kind.length,
    });
  }
  return placeFleet(rules, hulls);
}

/** For text that is known to be a legal fleet. */
export function boardFromText(rules: Rules, text: string): Board {
  return boardWith(rules, parseFleet(text) ?? []);
}

function formatHull(hull: Hull): string {
  const stern = formatCell(hull.at);
  return hull.length === 1 ? stern : `${stern}-${formatCell(bowOf(hull))}`;
}

function parseHull(word: string): Hull | null {
  const ends = word.split("-").map(parseCell);
  const at = ends[0];
  const bow = ends.at(-1);
  if (!at || !bow || ends.length > 2) return null;
  const reach = Math.abs(bow.row - at.row) + Math.abs(bow.column - at.column);
  if (reach === 0) return { at, direction: "right", length: 1 };
  const direction = DIRECTIONS.find((candidate) => samePoint(step(at, candidate, reach), bow));
  return direction ? { at, direction, length: reach + 1 } : null;
}
