import { describe, expect, test } from "vitest";
import { problemOf } from "@/lib/protocol/errors";
import { inEnglish } from "@/lib/words/english";
import { formOf, orientationsOf, outlineOf } from "../2-setup/shape";
import {
  candidatesFor,
  formatFleet,
  PRESETS,
  parseFleet,
  placeFleet,
  pointsOf,
  randomFleet,
  seededRandom,
  whyUnplayable,
} from "../index";
import { anyRules, everyLayout, forAllRules, isLegalFleet, rulesWith } from "../testing/kit";
import { withRandomLand } from "./random-land";

function layouts(rules, placed = []) {
  const kind = rules.fleet[placed.length];
  if (!kind) return isLegalFleet(rules, placed) ? 1 : 0;
  const counts = candidatesFor(rules, kind).all.map((candidate) =>
    layouts(rules, [...placed, candidate]),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

describe("placing a fleet", () => {
  test.each([
    [5, [3, 2], "touching", 956],
    [5, [3, 2], "corners", 604],
    [5, [3, 2], "apart", 524],
    [6, [4, 3, 2], "touching", 53_624],
    [6, [4, 3, 2], "corners", 15_304],
    [6, [4, 3, 2], "apart", 11_520],
  ])("a board of %i with ships %j, %s, has %i layouts", (size, lengths, spacing, count) => {
    expect(layouts(rulesWith(size, lengths, { spacing }))).toBe(count);
  });

  test.each([
    ["touching", "A1-A3", "wrong_ship_count"],
    ["touching", "A1-A3 B1-B2 C1-C2", "wrong_ship_count"],
    ["touching", "A4-A6 B1-B2", "ship_off_board"],
    ["touching", "A1-A3 B2-A2", "ships_overlap"],
    ["corners", "A1-A3 B1-B2", "ships_touch"],
    ["apart", "A1-A3 B4-B5", "ships_touch"],
  ])("with %s, %s is refused as %s", (spacing, text, code) => {
    expect(placeFleet(rulesWith(5, [3, 2], { spacing }), parseFleet(text)).refused).toBe(code);
  });
});

describe("shapes and land", () => {
  test.each([
    [["XX", "X."], 4],
    [["XXX", ".X."], 4],
    [["XXX.", ".XXX"], 4],
    [["XX", "XX"], 1],
    [["XXX", "X.."], 8],
  ])("%j can lie in %i ways", (shape, ways) =>
    expect(orientationsOf(formOf(outlineOf({ shape })))).toHaveLength(ways),
  );

  test.each([
    ["C1+C2+C3+D2", undefined],
    ["A4+B4+C4+B5", undefined],
    ["C1-C4", "wrong_shape"],
    ["C1+C2+C3+D3", "wrong_shape"],
    ["C1+C2+C3+C3", "wrong_shape"],
    ["A1+A2+A3+B2", "ship_on_land"],
  ])("a T at %s is refused as %s", (text, code) => {
    const rules = rulesWith(5, [], {
      land: ["B2"],
      fleet: [{ name: "T", length: 4, shape: ["XXX", ".X."] }],
    });
    expect(placeFleet(rules, parseFleet(text)).refused).toBe(code);
  });

  test("a shuffle gives each layout of two shapes as often as any other", () => {
    const rules = rulesWith(5, [], {
      columns: 3,
      land: ["C2"],
      fleet: PRESETS.shapes.fleet.slice(1, 3),
    });

    const counts = new Map([...everyLayout(rules)].map((layout) => [formatFleet(layout), 0]));
    const random = seededRandom(1);
    for (let draw = 0; draw < 200 * counts.size; draw++) {
      const drawn = formatFleet(randomFleet(rules, random));
      counts.set(drawn, counts.get(drawn) + 1);
    }
    for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(55);
  });

  test("a random map always leaves room for the fleet", () => {
    const random = seededRandom(1);
    for (const preset of Object.values(PRESETS)) {
      const mapped = withRandomLand(preset, random);
      expect([whyUnplayable(mapped), mapped.land.length > 3]).toEqual([null, true]);
    }
  });
});

describe("crowded rules", () => {
  test.each([
    [rulesWith(5, [6]), "ship_too_long", /6 cells long/],
    [rulesWith(5, [5, 5, 5, 5, 5, 1]), "fleet_too_crowded", /covers 26 cells/],
    [rulesWith(5, [5, 5, 5, 5], { spacing: "apart" }), "fleet_too_crowded", /let ships touch/],
    [rulesWith(9, Array(12).fill(4), { spacing: "apart" }), "fleet_too_crowded", /too crowded/],
  ])("are refused with the reason", (rules, code, reason) => {
    const problem = problemOf(whyUnplayable(rules));
    expect(problem.code).toBe(code);
    expect(inEnglish(problem)).toMatch(reason);
  });

  test("presets and tight but possible fleets are accepted", () => {
    const tight = [
      rulesWith(5, [5, 5, 5, 5, 5]),
      rulesWith(5, [5, 5, 5], { spacing: "apart" }),
      rulesWith(5, [5, 4, 3, 3, 2]),
      { ...rulesWith(5, [16, 16, 16, 16, 16]), columns: 16 },
      { ...PRESETS["sea-battle"], rows: 8, columns: 8 },
    ];
    for (const rules of [...Object.values(PRESETS), ...tight]) {
      expect(whyUnplayable(rules)).toBeNull();
    }
  });
});

describe("a random fleet", () => {
  const cellsOf = (fleet) =>
    JSON.stringify(fleet.map((hull) => pointsOf(hull).map(JSON.stringify).sort()));

  test("is legal and varied under every accepted rule set", () => {
    forAllRules(
      150,
      (rules, random) => {
        if (whyUnplayable(rules)) return;
        const fleets = Array.from({ length: 6 }, () => randomFleet(rules, random));
        for (const fleet of fleets) expect(isLegalFleet(rules, fleet)).toBe(true);
        expect(new Set(fleets.map(cellsOf)).size).toBeGreaterThan(2);
      },
      anyRules,
    );
  });

  test("varies even when the fleet fills the board", () => {
    const random = seededRandom(1);
    const rules = rulesWith(5, [5, 5, 5, 5, 5]);
    const fleets = Array.from({ length: 30 }, () => cellsOf(randomFleet(rules, random)));
    expect(new Set(fleets).size).toBeGreaterThan(24);
  });

  test("favours no layout: cells are covered as often as the exact counts say", () => {
    const random = seededRandom(2);
    const fleets = Array.from({ length: 6_000 }, () => randomFleet(rulesWith(5, [3, 2]), random));
    const share = (row, column) =>
      fleets.filter((fleet) =>
        fleet.flatMap(pointsOf).some((point) => point.row === row && point.column === column),
      ).length / fleets.length;
    expect(Math.abs(share(0, 0) - 120 / 956)).toBeLessThan(0.015);
    expect(Math.abs(share(2, 2) - 268 / 956)).toBeLessThan(0.015);
  });

  test.each(["classic", "sea-battle"])("of %s shows no fixed cluster or direction", (preset) => {
    const random = seededRandom(3);
    const fleets = Array.from({ length: 200 }, () => randomFleet(PRESETS[preset], random));
    const overlay = new Map();
    for (const { row, column } of fleets.flat().flatMap(pointsOf)) {
      overlay.set(`${row} ${column}`, (overlay.get(`${row} ${column}`) ?? 0) + 1);
    }
    const upright = fleets.filter(([first]) => ["up", "down"].includes(first.direction));
    expect(new Set(fleets.map(formatFleet)).size).toBe(200);
    expect(overlay.size).toBe(100);
    expect(Math.max(...overlay.values())).toBeLessThan(70);
    expect(Math.abs(upright.length - 100)).toBeLessThan(25);
  });
});
