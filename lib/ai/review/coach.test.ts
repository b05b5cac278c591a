import { expect, test } from "vitest";
import { gradeAt } from "@/lib/protocol/review";
import { boardFromText, cellOf, PRESETS, pointOf, recordShot, seededRandom } from "@/lib/rules";
import { randomBoard, rulesWith, trackingOf } from "@/lib/rules/testing/kit";
import { STRATEGIES } from "../levels";
import { measureTypicalPar, parOf, typicalPar } from "../par";
import { namedPrior } from "../priors";
import { sinkFleet } from "../solo";
import { countMoves, judgeMoves } from "./review";

const { skirmish } = PRESETS;
const FLEET = "B2-B5 D6-F6 G1-G2";

function review(rules, turns) {
  const moves = turns.map((shots) => ({ seat: 0, shots: shots.map(recordShot) }));
  return judgeMoves({ rules }, countMoves({ rules }, moves));
}

const reviewOf = (cells, rules = skirmish, fleet = FLEET) =>
  review(
    rules,
    trackingOf(rules, fleet, cells).map((shot) => [shot]),
  );

const SUNK_DESTROYER = "G1 G2";

test.each([
  // The earlier shots, the shot that is judged, its grade, its fault, and the shots that show it.
  ["B3", "F2", "mistake", "wounded", "B3"],
  ["B3", "E6", "mistake", "wounded", "B3"],
  ["B3", "B4", "best", undefined, undefined],
  ["C3 B1 B3", "A3", "mistake", "side", "B3"],
  ["B3 B4", "F2", "mistake", "line", "B3 B4"],
  ["B3 B4", "A3", "mistake", "line", "B3 B4"],
  ["B3 B4", "B5", "best", undefined, undefined],
  ["B3 B4 B5 B2", "E4", "best", undefined, undefined],
  ["A6 B7", "A7", "mistake", "no_room", ""],
  [`${SUNK_DESTROYER} A3 C1`, "A1", "mistake", "no_room", ""],
  ["A3 C1", "A1", "weak", "cramped", ""],
  ["D4", "D3", "weak", "spacing", "D4"],
  [`${SUNK_DESTROYER} D4`, "D2", "weak", "spacing", "D4"],
  ["D4", "C3", "best", undefined, undefined],
  ["", "D4", "best", undefined, undefined],
  ["", "A7", "weak", "cramped", ""],
])("after %j, %s is %s (%s)", (earlier, cell, grade, kind, clues) => {
  const { moves } = reviewOf(`${earlier} ${cell}`.trim());
  const move = moves.at(-1);
  const [shot] = move.shots;
  expect([shot.grade, shot.fault?.kind, shot.fault?.clues.toSorted().join(" ")]).toEqual([
    grade,
    kind,
    clues,
  ]);

  // A retry is graded as the shot itself would have been, and the cells on offer are sound.
  expect(gradeAt(move, cellOf(skirmish, pointOf(cell)))).toBe(grade);
  expect(shot.fault?.better.length).not.toBe(0);
  for (const better of shot.fault?.better ?? []) {
    const [instead] = reviewOf(`${earlier} ${better}`.trim()).moves.at(-1).shots;
    expect(instead.fault).toBeUndefined();
    expect(instead.grade).toBe(gradeAt(move, cellOf(skirmish, pointOf(better))));
  }
});

test("leaving a wounded ship is the same fault at a fair chance as at a poor one", () => {
  const faultAt = (cell) =>
    reviewOf(`E7 A7 E4 ${cell}`, skirmish, "A2-D2 G3-G5 E3-E4").moves.at(-1).shots[0].fault?.kind;
  // C4 has 34%, against 48% for the best cell beside the hit.
  expect(["C4", "B2", "A1"].map(faultAt)).toEqual(["wounded", "wounded", "wounded"]);
});

test("a cell that is tried in place of the one best shot gets the grade that it would have had", () => {
  const lastMove = (cell) => reviewOf(`B3 B4 B5 B6 ${cell}`).moves.at(-1);
  expect(lastMove("G7").shots[0].grade).toBe("mistake");
  expect(lastMove("B2").grades).toBe(lastMove("G7").grades);
});

test("water beside a ship that must be kept apart has no room, and says why", () => {
  const [shot] = reviewOf("B3 C4", { ...skirmish, spacing: "apart" }).moves.at(-1).shots;
  expect(shot.fault).toMatchObject({ kind: "no_room", why: "spacing" });
});

test("a volley that leaves out a nearly sure cell pays for it with its weakest shot alone", () => {
  const rules = { ...skirmish, shots: 3 };
  const lastVolley = (cells) => {
    const tracking = trackingOf(rules, FLEET, `B3 B4 B6 B2 B1 G7 ${cells}`);
    return review(
      rules,
      [0, 3, 6].map((start) => tracking.slice(start, start + 3)),
    ).moves[2].shots;
  };
  const lines = (shots) => shots.filter((shot) => shot.fault?.kind === "line");
  expect(lines(lastVolley("E3 E5 D4"))).toMatchObject([
    { grade: "mistake", fault: { better: ["B5"] } },
  ]);
  expect(lines(lastVolley("E3 E5 B5"))).toEqual([]);
});

test("a bad shot that hits is graded as it would be had it missed, and is not called lucky", () => {
  const [hit, miss] = [FLEET, "B2-B5 D5-F5 F1-F2"].map((fleet) =>
    reviewOf("B3 G1", skirmish, fleet),
  );
  const [{ result: _, ...judged }] = miss.moves[1].shots;
  expect(hit.moves[1].shots).toEqual([{ ...judged, result: "hit", grade: "mistake" }]);
  expect(hit.moments.filter(({ move }) => move === 2).map(({ kind }) => kind)).toEqual(["mistake"]);
});

test("repeats of one error are one lesson, the costliest comes first, and sound play has none", () => {
  const { lessons } = reviewOf("A7 B3 F2 E4 G7").players[0];
  expect(lessons).toMatchObject([
    { kind: "wounded", times: 3, move: 5, cell: "G7" },
    { kind: "cramped", times: 1, move: 1 },
  ]);
  expect(reviewOf("D4 C3").players[0].lessons).toEqual([]);
});

function mistakesOf(level, rules, games) {
  const random = seededRandom(14);
  const prior = namedPrior("people", rules);
  return Array.from({ length: games }, () => {
    const ends = [];
    function strategy(situation) {
      ends.push(situation.tracking.length);
      return STRATEGIES[level]({ ...situation, prior }, random);
    }
    const tracking = sinkFleet(strategy, rules, randomBoard(rules, random), random);
    const { moves } = review(
      rules,
      ends.map((start, turn) => tracking.slice(start, ends[turn + 1])),
    );
    return moves.flatMap((move) => move.shots).filter((shot) => shot.grade === "mistake").length;
  });
}

test.each([
  ["skirmish", skirmish, 60],
  ["skirmish in salvos", { ...skirmish, shots: "afloat" }, 40],
  ["skirmish, kept apart", { ...skirmish, spacing: "apart" }, 10],
  ["five ships", rulesWith(7, [4, 3, 3, 2, 2]), 3],
])("in %s, Admiral makes no mistake", (_, rules, games) => {
  expect(mistakesOf("admiral", rules, games)).toEqual(Array(games).fill(0));
});

test("Random makes many mistakes in every game", () => {
  expect(Math.min(...mistakesOf("random", skirmish, 30))).toBeGreaterThan(10);
});

test("par belongs to a fleet, and orders the levels", () => {
  const [middle, edges] = ["D2-D5 C3-C5 E4-E5", "A1-A4 G5-G7 F1-G1"].map((fleet) =>
    parOf(skirmish, boardFromText(skirmish, fleet)),
  );
  expect(middle.admiral).not.toBe(edges.admiral);
  expect(edges.admiral).toBeLessThan(edges.captain);
  expect(edges.captain).toBeLessThan(edges.cadet);
});

test.each(Object.entries(PRESETS))(
  "the typical par of %s is what Admiral takes",
  { tags: "sweep" },
  (_, rules) => {
    expect(typicalPar(rules)).toBe(measureTypicalPar(rules));
  },
);
