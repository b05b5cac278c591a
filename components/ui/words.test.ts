import { expect, test } from "vitest";
import { percent } from "./words";

test("only what is impossible or certain is rounded to 0% or 100%", () => {
  expect([0, 0.0037, 0.005, 0.5, 0.997, 1].map(percent)).toEqual([
    "0%",
    "under 1%",
    "1%",
    "50%",
    "over 99%",
    "100%",
  ]);
});
