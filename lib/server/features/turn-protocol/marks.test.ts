import { expect, test } from "vitest";
import { STRATEGIES } from "@/lib/ai/levels";
import { parFrom } from "@/lib/ai/par";
import { sinkFleet } from "@/lib/ai/solo";
import { LEVELS } from "@/lib/protocol/levels";
import { seededRandom } from "@/lib/rules";
import { randomBoard } from "@/lib/rules/testing/kit";
import { MATCH_RULES } from "./match";
import { LEVEL_MARKS } from "./protocol";

test("the marks to beat are what the levels really need", () => {
  const random = seededRandom(5);
  for (const level of LEVELS) {
    const lengths = Array.from(
      { length: 200 },
      () =>
        sinkFleet(STRATEGIES[level], MATCH_RULES, randomBoard(MATCH_RULES, random), random).length,
    );
    expect(Math.abs(parFrom(lengths) - LEVEL_MARKS[level]), level).toBeLessThan(2.5);
  }
});
