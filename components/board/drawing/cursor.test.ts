import { expect, test } from "vitest";
import { formatCell, PRESETS, pointOf } from "@/lib/rules";
import { mistypingOf, moveCursor } from "./cursor";

const SIZE = { rows: 10, columns: 10 };

/** Each key is written as itself, or as `key:code`. */
function type(keys) {
  const presses = keys
    .split(" ")
    .map((text) => ({ key: text.split(":")[0], code: text.split(":")[1] ?? "" }));
  const start = { point: { row: 4, column: 4 }, typed: "" };
  const cursor = presses.reduce(
    (before, press) => moveCursor(SIZE, before, press) ?? before,
    start,
  );
  return mistypingOf(SIZE, cursor) ?? formatCell(cursor.point);
}

test.each([
  ["b 7", "B7"],
  ["Shift B 1 0", "B10"],
  ["b 1 1", "off_board"],
  ["k 5", "off_board"],
  ["b 0", "off_board"],
  ["b 1 1 Backspace", "B1"],
  ["k 5 c 3", "C3"],
  ["k 5 ArrowUp", "D5"],
  ["b", "unfinished"],
  ["7", "unreadable"],
  ["b 7 .:Period", "unreadable"],
  ["и:KeyB 7:Digit7", "B7"],
  ["б:Comma 7:Digit7", "unreadable"],
  ["لا:KeyB ٧:Digit7", "B7"],
  ["Process:KeyB Process:Digit7", "B7"],
  ["a:KeyQ é:Digit2", "A2"],
  [",:KeyM", "unreadable"],
])("typing %s gives %s", (keys, expected) => {
  expect(type(keys)).toBe(expected);
});

test("taking back what was typed returns the cursor to where it was", () => {
  const start = { point: pointOf("E5"), typed: "" };
  const after = (...keys) =>
    keys.reduce((cursor, key) => moveCursor(PRESETS.classic, cursor, { key, code: "" }), start);
  expect(after("b", "1", "1", "Escape")).toEqual(start);
  expect(after("c", "7", "Backspace", "Backspace")).toEqual(start);
});
