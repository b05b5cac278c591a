import { expect, test } from "vitest";
import { LEVELS } from "@/lib/protocol/levels";
import { formatCell, PRESETS, pick, pointsOf, seededRandom } from "@/lib/rules";
import {
  CLASSIC_FLEET,
  forAllRules,
  playOut,
  randomBoard,
  trackingOf,
} from "@/lib/rules/testing/kit";
import { hideFleet, STRATEGIES } from "./levels";
import { sinkFleet } from "./solo";

const { classic } = PRESETS;

function meanShots(level, games) {
  const random = seededRandom(7);
  let shots = 0;
  for (let game = 0; game < games; game++) {
    shots += sinkFleet(STRATEGIES[level], classic, randomBoard(classic, random), random).length;
  }
  return shots / games;
}

function choices(level, cells) {
  const situation = {
    rules: classic,
    tracking: trackingOf(classic, CLASSIC_FLEET, cells),
    shots: 1,
  };
  const random = seededRandom(1);
  const chosen = Array.from({ length: 60 }, () => STRATEGIES[level](situation, random)[0]);
  return [...new Set(chosen.map(formatCell))].sort().join(" ");
}

test.each([
  ["random", 94, 97],
  ["cadet", 61, 70],
  ["captain", 52, 57],
])("%s sinks the classic fleet in %i to %i shots", (level, least, most) => {
  const mean = meanShots(level, 300);
  expect(mean).toBeGreaterThan(least);
  expect(mean).toBeLessThan(most);
});

test("Cadet tries all around its hits, and Captain only along their line", () => {
  expect(choices("cadet", "D3 E3")).toBe("C3 D2 D4 E2 E4 F3");
  expect(choices("captain", "D3 E3")).toBe("C3 F3");
});

test("computers play each other to a legal end under 300 generated rule sets", () => {
  forAllRules(300, (rules, random) => {
    const strategies = [0, 1].map(() => STRATEGIES[pick(random, LEVELS)]);
    expect(playOut(rules, random, { strategies }).at(-1).after.outcome.reason).toBe("sunk");
  });
});

test.each(LEVELS)("%s's fleets from 200 games show no fixed cluster or direction", (level) => {
  const random = seededRandom(3);
  const ships = Array.from({ length: 200 }, () => hideFleet(level, classic, random)).flat();
  const overlay = new Map();
  for (const cell of ships.flatMap(pointsOf).map(formatCell)) {
    overlay.set(cell, (overlay.get(cell) ?? 0) + 1);
  }
  expect(overlay.size).toBe(100);
  expect(Math.max(...overlay.values())).toBeLessThan(70);
  const upright = ships.filter(({ direction }) => ["up", "down"].includes(direction));
  expect(Math.abs(upright.length - 500)).toBeLessThan(60);
});
