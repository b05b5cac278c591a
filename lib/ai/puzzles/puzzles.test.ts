import { expect, test } from "vitest";
import {
  allPoints,
  boardWith,
  cellOf,
  covers,
  EXTRAS,
  extrasIn,
  formatCell,
  includesPoint,
  landOn,
  observationsIn,
  PRESETS,
  pointKey,
  pointOf,
  readShot,
  resolveVolley,
  seededRandom,
  untriedPoints,
} from "@/lib/rules";
import { everyLayout, trackingOf } from "@/lib/rules/testing/kit";
import { fleetAvoiding, positionOf } from "./arrange";
import { makePuzzles } from "./generate";
import { difficultyOf, prove } from "./prove";

/**
 * Tries every layout, and shares no code with the count. It is given no order: a ship is sunk if all
 * its cells were hit, and then one of them must be the shot that named it.
 */
function sureCellsByBruteForce({ rules: { rows, columns, fleet }, shots }) {
  const shotAt = new Map(shots.map((shot) => [shot.cell, shot]));
  const name = (row, column) => "ABCDEFGH"[row] + (column + 1);
  const placesOf = (ship) => {
    const places = [];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const line = (cellAt) =>
          places.push(Array.from({ length: ship.length }, (_, step) => cellAt(step)));
        if (column + ship.length <= columns) line((step) => name(row, column + step));
        if (row + ship.length <= rows) line((step) => name(row + step, column));
      }
    }
    const isNamed = shots.some((shot) => shot.ship === ship.name);
    return places.filter((cells) => {
      const answers = cells.map((cell) => shotAt.get(cell));
      const named = answers.flatMap((shot) => shot?.ship ?? []).join();
      return (
        answers.every((shot) => shot?.result !== "miss") &&
        answers.every(Boolean) === isNamed &&
        named === (isNamed ? ship.name : "")
      );
    });
  };
  const hits = shots.filter((shot) => shot.result !== "miss").map((shot) => shot.cell);
  let sure = null;
  function lay([places, ...rest], used) {
    if (!places) {
      if (hits.every((hit) => used.includes(hit)))
        sure = (sure ?? used).filter((cell) => used.includes(cell));
      return;
    }
    for (const cells of places)
      if (!cells.some((cell) => used.includes(cell))) lay(rest, [...used, ...cells]);
  }
  lay(fleet.map(placesOf), []);
  return sure.filter((cell) => !shotAt.has(cell)).sort();
}

const puzzles = makePuzzles(seededRandom(15), 1_000, 0, Infinity);

test("the sure cells of 1,000 puzzles are those that a brute force finds without the shots' order", () => {
  expect(puzzles).toHaveLength(1_000);
  for (const puzzle of puzzles) {
    expect(puzzle.proofs.map((proof) => proof.cell).sort()).toEqual(sureCellsByBruteForce(puzzle));
  }
});

test("every other untried cell has a legal fleet that gives the same answers and leaves it empty", () => {
  for (const { rules, shots, proofs } of puzzles.slice(0, 100)) {
    const tracking = shots.map(readShot);
    for (const point of untriedPoints(rules, tracking)) {
      const fleet = fleetAvoiding(rules, tracking, point);
      expect(fleet === null).toBe(proofs.some((proof) => proof.cell === formatCell(point)));
      if (!fleet) continue;
      const replayed = resolveVolley(rules, boardWith(rules, fleet), [
        ...tracking.map((shot) => shot.point),
        point,
      ]);
      expect(replayed.shots).toEqual([...tracking, { point, result: "miss" }]);
    }
  }
});

test.each([
  [
    "a line of hits against the wall",
    "B1-B4 D5-F5 G1-G2",
    "D5 E5 F5 G1 G2 B1 B2",
    "B3",
    { hits: ["B1", "B2"], ships: [], places: ["B1-B4"] },
    600,
    800,
  ],
  [
    "a hit with one way out",
    "B1-B4 D5-F5 G1-G2",
    "A1 C1 B1",
    "B2",
    { hits: ["B1"], ships: [] },
    900,
    1150,
  ],
  [
    "a ship with one place",
    "A1-A4 C1-C3 E1-E2",
    "A5 B4 C4 D1 D2 D3 D5 D6 D7 E4 F4 G4",
    "A4",
    { hits: [], ships: ["Battleship"] },
    1200,
    1450,
  ],
])("%s is proved by no more than it needs", (_, fleet, cells, sure, parts, lowest, highest) => {
  const { skirmish } = PRESETS;
  const position = positionOf(skirmish, trackingOf(skirmish, fleet, cells));
  const proof = prove(skirmish, position, cellOf(skirmish, pointOf(sure)));
  expect(proof).toMatchObject({ cell: sure, ...parts });
  expect(difficultyOf(position, proof)).toBeGreaterThan(lowest);
  expect(difficultyOf(position, proof)).toBeLessThan(highest);
});

test("where two ships need the same water, the proof goes through each case", () => {
  const { skirmish } = PRESETS;
  // Only row A and three cells of row C are untried.
  const open = "A1 A2 A3 A4 A5 C1 C2 C3".split(" ");
  const tried = allPoints(skirmish)
    .map(formatCell)
    .filter((cell) => !open.includes(cell));
  const position = positionOf(skirmish, trackingOf(skirmish, "A1-A4 C1-C3 G1-G2", tried.join(" ")));
  expect(prove(skirmish, position, cellOf(skirmish, pointOf("C2"))).split).toEqual({
    first: { hits: [], ships: ["Battleship"] },
    cases: ["A1-A4", "A2-A5"].map((place) => ({
      ship: "Battleship",
      place,
      hits: [],
      ships: ["Cruiser"],
    })),
  });
});

test("there are puzzles for every rating, and the hardest need ships reasoned about together", () => {
  for (let rating = 750; rating <= 1900; rating += 50) {
    expect(
      puzzles.filter((puzzle) => Math.abs(puzzle.rating - rating) <= 125).length,
      `${rating}`,
    ).toBeGreaterThan(2);
  }
  for (const { proofs } of puzzles.filter(({ rating }) => rating >= 1900)) {
    expect(proofs[0].hits.length + proofs[0].ships.length).toBeGreaterThan(1);
  }
});

test("harder puzzles gain land, shapes and counts, whose sure cells are those of a brute force", {
  tags: "sweep",
}, () => {
  const random = seededRandom(16);
  const extrasUpTo = (rating) =>
    makePuzzles(random, 40, rating - 300, rating, EXTRAS).flatMap(({ rules }) => extrasIn(rules));
  expect(extrasUpTo(900)).toEqual([]);
  expect(new Set(extrasUpTo(1200))).toEqual(new Set(["land"]));
  const hard = makePuzzles(random, 60, 1450, 1800, EXTRAS).filter(
    ({ rules }) => extrasIn(rules).length > 0 && rules.fleet.length <= 3,
  );
  expect(new Set(hard.flatMap(({ rules }) => extrasIn(rules)))).toEqual(
    new Set(["land", "shapes", "counts"]),
  );
  for (const { rules, shots, turns, proofs } of hard) {
    const counted = turns.map((turn) => turn.cells.map(pointOf));
    const plain = shots.filter((shot) => shot.result !== "unknown");
    const fired = [...plain.map((shot) => [pointOf(shot.cell)]), ...counted];
    const wanted = [
      ...plain.map((shot) => [Number(shot.result !== "miss"), shot.ship ?? ""]),
      ...turns.map(({ hits }) => [hits, ""]),
    ];
    const misses = plain.flatMap(({ cell, result }) => (result === "miss" ? pointOf(cell) : []));
    const answersTo = (layout) => huntAnswers(rules, layout, fired);
    let sure = untriedPoints(rules, shots.map(readShot));
    for (const layout of everyLayout({
      ...rules,
      land: landOn([...misses, ...(rules.land ?? []).map(pointOf)]),
    })) {
      const couldRuleOut = sure.some((point) => !layout.some((ship) => covers(ship, point)));
      if (couldRuleOut && `${answersTo(layout)}` === `${wanted}`)
        sure = sure.filter((point) => layout.some((ship) => covers(ship, point)));
    }
    expect(proofs.map((proof) => proof.cell).sort()).toEqual(sure.map(formatCell).sort());
    expect(Boolean(proofs[0].salvoes)).toBe(rules.announce === "counts");
    const tracking = observationsIn(rules, { shots, turns });
    const doubtful = untriedPoints(rules, tracking).find((point) => !includesPoint(sure, point));
    if (doubtful)
      expect(`${answersTo(boardWith(rules, fleetAvoiding(rules, tracking, doubtful)).ships)}`).toBe(
        `${wanted}`,
      );
  }
});

/** For each turn, its hits and the ship that it sank. */
function huntAnswers({ fleet }, layout, turns) {
  const left = layout.map((ship) => new Set(ship.points.map(pointKey)));
  return turns.map((points) => {
    const struck = points
      .map((point) => left.findIndex((cells) => cells.delete(pointKey(point))))
      .filter((ship) => ship >= 0);
    return [struck.length, fleet[struck.find((ship) => left[ship].size === 0)]?.name ?? ""];
  });
}
