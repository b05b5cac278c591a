import { expect, test } from "vitest";
import { catalogue } from "./en";
import { english, inEnglish } from "./english";
import { percent, signed } from "./formats";
import { parseMessages } from "./parse";
import { wordProblem } from "./problems";
import { translatorFor } from "./translator";

test("only what is impossible or certain is rounded to 0% or 100%", () => {
  const shares = [0, 0.0037, 0.005, 0.5, 0.997, 1];
  expect(shares.map((share) => percent(english, share))).toEqual([
    "0%",
    "under 1%",
    "1%",
    "50%",
    "over 99%",
    "100%",
  ]);
});

test("a change that rounds to nothing is no loss", () => {
  expect([-0.04, -1.26, 1200].map((amount) => signed(english, amount, 1))).toEqual([
    "+0.0",
    "−1.3",
    "+1200.0",
  ]);
});

test("a standard ship is named by its identity, and any other as it was typed", () => {
  const spanish = translatorFor(
    "es",
    parseMessages({ ...catalogue, names: { ship: { patrol_boat: "Patrullera" } } }),
  );
  const problem = { code: "ships_overlap", params: { ship: "Patrol boat", other: "Nautilus" } };
  expect(wordProblem(spanish, problem)).toBe("The Patrullera would overlap the Nautilus.");
});

test("a page words an error for its field, and falls back on the English that it was sent", () => {
  const page = translatorFor(
    "en",
    parseMessages({ common: catalogue.common, error: catalogue.error }),
  );
  const taken = { code: "invalid_request", field: "name", params: { why: "reserved_name" } };
  expect(wordProblem(page, taken, "Name")).toBe("Name is reserved, so choose another.");
  expect(inEnglish(taken)).toBe('"name" is reserved, so choose another.');
  expect(wordProblem(page, { code: "time_remains", message: "As sent." })).toBe("As sent.");
});
