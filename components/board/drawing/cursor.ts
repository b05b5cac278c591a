import { inPlainDigits } from "@/lib/protocol/digits";
import { type Direction, isWithin, type Point, parseCell, type Size, step } from "@/lib/rules";

const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

/** Keys such as Tab and F5. The three exceptions are characters that an input method holds back. */
const NAMED_KEY = /^(?!Process$|Dead$|Unidentified$)[A-Z]\w+$/;

export interface Cursor {
  readonly point: Point;
  /** What has been typed of a cell, such as "B1" on the way to "B10". */
  readonly typed: string;
  /** Where the cursor was before the typing, and returns to if that is taken back. */
  readonly typedFrom?: Point;
}

export type KeyPress = Pick<KeyboardEvent, "key" | "code">;

/** The Latin letter or the digit that a key stands for, whatever the keyboard's layout. */
export function characterOf({ key, code }: KeyPress): string | null {
  if (key === " " || NAMED_KEY.test(key)) return null;
  const plain = inPlainDigits(key);
  if (/^[a-z\d]$/i.test(plain)) return plain.toUpperCase();
  const [, digit] = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? [];
  const [, letter] = /^Key([A-Z])$/.exec(code) ?? [];
  // A French keyboard has its comma on the key of M.
  const isLetter = /[\p{L}\p{M}]/u.test(key);
  return digit ?? (isLetter && letter ? letter : "?");
}

/** Where a key takes the keyboard's place on a board, or null if the key is not for the board. */
export function moveCursor(
  size: Size,
  { point, typed, typedFrom = point }: Cursor,
  press: KeyPress,
): Cursor | null {
  const arrive = (target: Point | null, text = ""): Cursor => ({
    point: target && isWithin(size, target) ? target : point,
    typed: text,
    typedFrom: text ? typedFrom : undefined,
  });
  const direction = ARROW_KEYS[press.key];
  if (direction) return arrive(step(point, direction));
  if (press.key === "Home") return arrive({ row: point.row, column: 0 });
  if (press.key === "End") return arrive({ row: point.row, column: size.columns - 1 });
  if (press.key === "Escape" && typed) return arrive(typedFrom);
  if (press.key === "Backspace" && typed) {
    const rest = typed.slice(0, -1);
    return arrive(rest ? parseCell(rest) : typedFrom, rest);
  }
  const character = characterOf(press);
  if (!character) return null;
  const start = parseCell(`${character}1`);
  if (start) return arrive({ row: start.row, column: point.column }, character);
  const text = (typed + character).slice(0, 5);
  return arrive(parseCell(text), text);
}

export type Mistyping = "unfinished" | "off_board" | "unreadable";

/** Why the cursor is not at the cell that was typed, or null if it is. */
export function mistypingOf(size: Size, { typed }: Cursor): Mistyping | null {
  const point = parseCell(typed);
  if (typed === "" || (point && isWithin(size, point))) return null;
  if (/^[A-Z]$/.test(typed)) return "unfinished";
  return /^[A-Z]\d+$/.test(typed) ? "off_board" : "unreadable";
}
