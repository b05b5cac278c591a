import { expect, test } from "vitest";
import { streakOn } from "./protocol";

test("a streak lives by the reader's date until a whole day is missed", () => {
  const run = { days: 3, best: 5, last: "2030-01-03" };
  const on = (today) => streakOn(today, run).current;
  expect(["2030-01-03", "2030-01-04", "2030-01-05"].map(on)).toEqual([3, 3, 0]);
});
