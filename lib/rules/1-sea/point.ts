/** A place on a board. Both numbers count from 0, starting at the top left. */
export interface Point {
  readonly row: number;
  readonly column: number;
}

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** In clockwise order. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, Point> = {
  up: { row: -1, column: 0 },
  right: { row: 0, column: 1 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
};

export function step(from: Point, direction: Direction, distance = 1): Point {
  const offset = OFFSETS[direction];
  return {
    row: from.row + offset.row * distance,
    column: from.column + offset.column * distance,
  };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.row === b.row && a.column === b.column;
}

export function includesPoint(points: readonly Point[], point: Point): boolean {
  return points.some((each) => samePoint(each, point));
}

/** In steps along rows and columns. */
export function distanceBetween(a: Point, b: Point): number {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

export function inReadingOrder(points: readonly Point[]): Point[] {
  return points.toSorted((a, b) => a.row - b.row || a.column - b.column);
}

/** The first and last row and column that some points take up. */
export function boundsOf(
  points: readonly Point[],
): Record<"top" | "left" | "bottom" | "right", number> {
  const [rows, columns] = [points.map(({ row }) => row), points.map(({ column }) => column)];
  return {
    top: Math.min(...rows),
    left: Math.min(...columns),
    bottom: Math.max(...rows),
    right: Math.max(...columns),
  };
}

export function isWithin(size: Size, { row, column }: Point): boolean {
  return row >= 0 && row < size.rows && column >= 0 && column < size.columns;
}

/** Stands for a point in a Set or a Map. */
export function pointKey({ row, column }: Point): number {
  return row * 128 + column;
}

/** Every point of a board, in reading order. */
export function allPoints({ rows, columns }: Size): Point[] {
  const points: Point[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) points.push({ row, column });
  }
  return points;
}

export function neighbours(size: Size, point: Point): Point[] {
  return DIRECTIONS.map((direction) => step(point, direction)).filter((neighbour) =>
    isWithin(size, neighbour),
  );
}

/** The point and those that meet it at a side or a corner, in reading order. */
export function squareAround(size: Size, { row, column }: Point): Point[] {
  return allPoints({ rows: 3, columns: 3 })
    .map((offset) => ({ row: row + offset.row - 1, column: column + offset.column - 1 }))
    .filter((point) => isWithin(size, point));
}
