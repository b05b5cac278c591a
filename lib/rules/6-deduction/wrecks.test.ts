import { expect, test } from "vitest";
import { untriedPoints } from "../4-shots/tracking";
import { huntOf } from "../5-play/hunt";
import {
  findWrecks,
  fitsSomeFleet,
  formatCell,
  formatFleet,
  isSunk,
  pointsOf,
  provenEmpty,
  shipAt,
  shuffled,
} from "../index";
import { forAllRules, randomBoard, rulesWith, trackingOf } from "../testing/kit";

const small = rulesWith(5, [3, 2]);
const wrecks = (rules, fleet, cells) =>
  formatFleet(findWrecks(rules, trackingOf(rules, fleet, cells)));

test("a sinking beside one hit draws the wreck", () => {
  expect(wrecks(small, "B4-D4 C2-C3", "C2 C3")).toBe("C2-C3");
});

test("a sinking between two hits draws nothing until later shots settle it", () => {
  expect(wrecks(small, "B4-D4 C2-C3", "C2 C4 C3")).toBe("");
  expect(wrecks(small, "B4-D4 C2-C3", "C2 C4 C3 B4")).toBe("C2-C3");
  expect(wrecks(small, "B4-D4 C2-C3", "C2 C4 C3 B2 D2")).toBe("C2-C3");
});

test("a hit that came after the sinking is no part of the wreck", () => {
  expect(wrecks(small, "B4-D4 C2-C3", "C2 C3 C4")).toBe("C2-C3");
});

test("named hits settle it at once", () => {
  expect(wrecks({ ...small, announce: "hits" }, "B4-D4 C2-C3", "C2 C4 C3")).toBe("C2-C3");
});

test.each([
  ["touching", ""],
  ["corners", "A3 B1 B2"],
  ["apart", "A3 B1 B2 B3"],
])("with %s, a wreck at A1-A2 proves %j empty", (spacing, cells) => {
  const rules = { ...small, spacing };
  const tracking = trackingOf(rules, "E1-E3 A1-A2", "A1 A2");
  const empty = provenEmpty(rules, tracking, findWrecks(rules, tracking));
  expect(empty.map(formatCell).join(" ")).toBe(cells);
});

test("a drawn wreck is always a real one, and proven water is always water", () => {
  const cellsOf = (hull) => pointsOf(hull).map(formatCell).sort().join();
  let sunk = 0;
  let drawn = 0;
  forAllRules(200, (rules, random) => {
    const order = shuffled(random, untriedPoints(rules, []));
    const fired = order.slice(0, Math.ceil(order.length * (0.5 + random() / 2)));
    const { board, tracking: shots } = huntOf(rules, randomBoard(rules, random), fired);
    const real = board.ships.filter(isSunk).map(cellsOf);
    expect(fitsSomeFleet(rules, shots)).toBe(true);
    const found = findWrecks(rules, shots);
    expect(real).toEqual(expect.arrayContaining(found.map(cellsOf)));
    expect(provenEmpty(rules, shots, found).filter((point) => shipAt(board, point))).toEqual([]);
    if (rules.announce === "counts" || rules.announce === "nothing") return;
    sunk += real.length;
    drawn += found.length;
  });
  expect(drawn / sunk).toBeGreaterThan(0.95);
});
