import { formatCell, parseCell } from "./cell";
import { DIRECTIONS, samePoint, step } from "./point";
import { bowOf, type Hull } from "./ship";

/** Each ship's two ends, stern first, in fleet order: `A1-A5 E7-E5 D4`. */
export function formatFleet(hulls: readonly Hull[]): string {
  return hulls.map(formatHull).join(" ");
}

/** Null unless every word is a straight ship. Whether they make a legal fleet is not checked. */
export function parseFleet(text: string): Hull[] | null {
  const hulls = text.trim().split(/\s+/).map(parseHull);
  return hulls.every((hull) => hull !== null) ? hulls : null;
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
