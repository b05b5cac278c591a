import { type Direction, isWithin, type Point, parseCell, type Size, step } from "@/lib/rules";

const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

export interface Cursor {
  readonly point: Point;
  /** The start of a cell that is being typed, such as "B1" on the way to "B10". */
  readonly typed: string;
}

/** Where a key takes the keyboard's place on a board, or null if the key means nothing there. */
export function moveCursor(size: Size, { point, typed }: Cursor, key: string): Cursor | null {
  const direction = ARROW_KEYS[key];
  const arrive = (target: Point | null, text = ""): Cursor =>
    target && isWithin(size, target) ? { point: target, typed: text } : { point, typed: "" };
  if (direction) return arrive(step(point, direction));
  if (key === "Home") return arrive({ row: point.row, column: 0 });
  if (key === "End") return arrive({ row: point.row, column: size.columns - 1 });
  if (/^[a-z]$/i.test(key)) {
    const start = parseCell(`${key}1`);
    return arrive(start && { row: start.row, column: point.column }, key);
  }
  if (/^\d$/.test(key) && typed) return arrive(parseCell(typed + key), typed + key);
  return null;
}
