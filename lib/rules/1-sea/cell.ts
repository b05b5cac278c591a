import type { Point } from "./point";

/** A point in writing. The letter is the row and the number is the column: `F3`. */
export type Cell = string;

const LETTER_A = "A".charCodeAt(0);
const CELL_PATTERN = /^([A-Z])[ -]?(\d{1,2})$/i;

export function rowLabel(row: number): string {
  return String.fromCharCode(LETTER_A + row);
}

export function columnLabel(column: number): string {
  return String(column + 1);
}

/** A server holds hundreds of thousands of shots, so each cell of the largest board is made once. */
const SIDE = 16;
const CELLS = Array.from({ length: SIDE }, (_, row) =>
  Array.from({ length: SIDE }, (_, column) => rowLabel(row) + columnLabel(column)),
);
const POINTS = new Map(
  CELLS.flatMap((cells, row) => cells.map((cell, column) => [cell, { row, column }])),
);

export function formatCell({ row, column }: Point): Cell {
  return CELLS[row]?.[column] ?? rowLabel(row) + columnLabel(column);
}

/** Reads `B7`, `b7`, `B 7`, `B-7` and `B07`. Whether the point is on a board is not checked. */
export function parseCell(text: string): Point | null {
  const known = POINTS.get(text);
  if (known) return known;
  const [, letter, digits] = CELL_PATTERN.exec(text.trim()) ?? [];
  if (!letter || !digits) return null;
  return { row: letter.toUpperCase().charCodeAt(0) - LETTER_A, column: Number(digits) - 1 };
}

/** For cells that this library wrote, such as those in a log or a view. */
export function pointOf(cell: Cell): Point {
  const point = parseCell(cell);
  if (!point) throw new Error(`"${cell}" is not a cell.`);
  return point;
}
