import { styleText } from "node:util";
import type { SeaMap } from "@/lib/rules";
import {
  allPoints,
  type Board,
  columnLabel,
  isLand,
  isSunk,
  type Point,
  rowLabel,
  samePoint,
  shipAt,
  withHit,
} from "@/lib/rules";

export const LEGEND = "# ship   X hit   * sunk   o miss   . water   ^ land";

const CELL_WIDTH = 3;
const GAP = "    ";

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  const inColour = process.stdout.isTTY && process.stdout.hasColors();
  return inColour ? styleText(style, text) : text;
}

/** Boards side by side, each under its title, with row letters and column numbers. */
export function drawBoards(size: SeaMap, boards: readonly (readonly [string, Board])[]): string {
  const width = 1 + size.columns * CELL_WIDTH;
  const points = allPoints(size);
  const numbers = points
    .slice(0, size.columns)
    .map(({ column }) => columnLabel(column).padStart(CELL_WIDTH));
  const across = (draw: (title: string, board: Board) => string): string =>
    boards
      .map(([title, board]) => draw(title, board))
      .join(GAP)
      .trimEnd();
  const rows = Array.from({ length: size.rows }, (_, row) => {
    const inRow = points.filter((point) => point.row === row);
    return across(
      (_, board) =>
        rowLabel(row) +
        inRow
          .map((point) => `  ${isLand(size, point) ? paint("green", "^") : symbolAt(board, point)}`)
          .join(""),
    );
  });
  return [
    across((title) => title.padEnd(width)),
    across(() => ` ${numbers.join("")}`),
    ...rows,
  ].join("\n");
}

function symbolAt(board: Board, point: Point): string {
  const ship = shipAt(board, point);
  if (!ship)
    return board.misses.some((miss) => samePoint(miss, point))
      ? paint("cyan", "o")
      : paint("dim", ".");
  if (isSunk(ship)) return paint("red", "*");
  return withHit(ship, point) === ship ? paint("red", "X") : "#";
}
