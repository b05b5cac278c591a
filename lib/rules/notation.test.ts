import { expect, test } from "vitest";
import { formatCell, formatFleet, parseCell, parseFleet } from ".";

test("the letter is the row and the number is the column", () => {
  expect(parseCell("F3")).toEqual({ row: 5, column: 2 });
  expect(formatCell({ row: 15, column: 15 })).toBe("P16");
});

test.each(["B7", "b7", "B 7", "B-7", "B07", " B7 "])("%j is B7", (text) => {
  expect(parseCell(text)).toEqual({ row: 1, column: 6 });
});

test.each(["", "7B", "B", "BB7", "B7.5", "B--7", "B100", "Ж7"])("%j is not a cell", (text) => {
  expect(parseCell(text)).toBeNull();
});

test("a fleet's text gives each ship's ends, and reads back the same", () => {
  const text = "A1-A5 C3-F3 E7-E5 J2-H2 D4";
  const hulls = parseFleet(text);
  expect(hulls.map((hull) => `${hull.points.length} ${hull.direction}`)).toEqual([
    "5 right",
    "4 down",
    "3 left",
    "3 up",
    "1 right",
  ]);
  expect(formatFleet(hulls)).toBe(text);
});

test("a shaped ship's text gives its cells", () => {
  expect(formatFleet(parseFleet("b1+A2+A1 C3+C2+C4"))).toBe("A1+A2+B1 C2-C4");
});

test.each(["", "A1-B2", "A1-A2-A3", "A1-", "A1-A2 ship"])("%j is not a fleet", (text) => {
  expect(parseFleet(text)).toBeNull();
});
