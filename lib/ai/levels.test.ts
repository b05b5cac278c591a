import { expect, test } from "vitest";
import { LEVELS } from "@/lib/protocol/levels";
import { formatCell, PRESETS, pick, pointOf, pointsOf, seededRandom } from "@/lib/rules";
import {
  CLASSIC_FLEET,
  forAllRules,
  playOut,
  randomBoard,
  trackingOf,
} from "@/lib/rules/testing/kit";
import { hideFleet, PLAYERS, STRATEGIES } from "./levels";
import { huntDown, sinkFleet } from "./solo";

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

test.each([
  ["random", 0, 94, 97],
  ["cadet", 4.5, 40, 50],
  ["captain", 4.5, 34, 43],
  ["admiral", 4.9, 26, 29.5],
])(
  "in Arsenal, %s uses at least %d weapons, and takes %d to %d turns",
  { tags: "sweep" },
  (level, weapons, least, most) => {
    const [random, games] = [seededRandom(7), 200];
    let [used, turns] = [0, 0];
    function player(situation) {
      const move = PLAYERS[level](situation, random);
      used += move.weapon ? 1 : 0;
      return move;
    }
    for (let game = 0; game < games; game++)
      turns += huntDown(player, PRESETS.arsenal, randomBoard(classic, random), random).turns;
    expect(level === "random" ? used === 0 : used / games >= weapons).toBe(true);
    expect(turns / games).toBeGreaterThan(least);
    expect(turns / games).toBeLessThan(most);
  },
);

test.each(["cadet", "captain", "admiral"])(
  "%s fires at a sighted ship, and never where the radar saw water",
  (level) => {
    const random = seededRandom(1);
    const seen = (ship, cells) =>
      cells.split(" ").map((cell) => ({ point: pointOf(cell), holdsShip: ship }));
    const chosen = (tracking, sightings) => [
      ...new Set(
        Array.from({ length: 40 }, () =>
          formatCell(
            STRATEGIES[level](
              { rules: classic, tracking: [...tracking, ...sightings], shots: 1 },
              random,
            )[0],
          ),
        ),
      ),
    ];
    expect(chosen([], seen(true, "J10"))).toEqual(["J10"]);
    expect(chosen(trackingOf(classic, CLASSIC_FLEET, "D3"), seen(false, "D2 D4 C3"))).toEqual([
      "E3",
    ]);
  },
);

test("computers play each other to a legal end under 120 generated rule sets", () => {
  forAllRules(120, (rules, random) => {
    const strategies = [0, 1].map(() => PLAYERS[pick(random, LEVELS)]);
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
