import { expect, test } from "vitest";
import { LEVEL_MARKS } from "@/lib/protocol/level-marks";
import { LEVELS } from "@/lib/protocol/levels";
import { PRESET_NAMES, PRESETS, seededRandom } from "@/lib/rules";
import { randomBoard } from "@/lib/rules/testing/kit";
import { PLAYERS } from "./levels";
import { huntDown } from "./solo";

test.each(PRESET_NAMES)(
  "the levels' marks on %s are what the levels need",
  { tags: "sweep" },
  (preset) => {
    const [rules, random] = [PRESETS[preset], seededRandom(5)];
    for (const level of LEVELS) {
      // Admiral's own tests hold its strength under the rules on which it thinks long.
      if (level === "admiral" && preset === "blind-salvo") continue;
      const turns = Array.from(
        { length: 30 },
        () => huntDown(PLAYERS[level], rules, randomBoard(rules, random), random).turns,
      );
      const mean = turns.reduce((sum, each) => sum + each) / turns.length;
      expect(Math.abs(mean / LEVEL_MARKS[preset][level] - 1), level).toBeLessThan(0.12);
    }
  },
);
