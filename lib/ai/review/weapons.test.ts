import { expect, test } from "vitest";
import { gradeAt } from "@/lib/protocol/review";
import {
  allPoints,
  boardFromText,
  boardWith,
  candidatesFor,
  cellOf,
  fireInHunt,
  huntOf,
  PRESETS,
  pointOf,
  pointsAimedAt,
  resolveMove,
  resolveVolley,
  SPACINGS,
  seededRandom,
  shipAt,
  shotsIn,
  sightingsIn,
} from "@/lib/rules";
import { atRandom, isLegalFleet, randomBoard, rulesWith } from "@/lib/rules/testing/kit";
import { PLAYERS } from "../levels";
import { namedPrior } from "../priors";
import { huntDown } from "../solo";
import { chancesAlong } from "./chances";
import { countMoves, judgeMoves } from "./review";

const { weapons } = PRESETS.arsenal;
const armed = { ...PRESETS.skirmish, weapons };

function reviewOf(
  attacks,
  { rules = armed, board = boardFromText(armed, "B2-B5 D6-F6 G1-G2"), winner = 0 } = {},
) {
  let hunt = huntOf(rules, board);
  const moves = attacks.map((attack) => {
    const { record } = resolveMove(rules, hunt, hunt.board, attack, pointsAimedAt(attack).length);
    hunt = fireInHunt(hunt, attack);
    return { seat: 0, ...record };
  });
  return judgeMoves({ rules }, countMoves({ rules }, moves), undefined, winner);
}

const attacksIn = (text) =>
  text.split(", ").map((move) => {
    const [first, cell, direction] = move.split(" ");
    return cell ? { weapon: first, point: pointOf(cell), direction } : { points: [pointOf(first)] };
  });

test.each(SPACINGS)(
  "with ships %s, chances after sightings are those of trying every layout",
  (spacing) => {
    const rules = rulesWith(5, [3, 2], { spacing, weapons: { bomb: 1, torpedo: 1, radar: 3 } });
    const layouts = candidatesFor(rules, { length: 3 })
      .all.flatMap((long) => candidatesFor(rules, { length: 2 }).all.map((short) => [long, short]))
      .filter((layout) => isLegalFleet(rules, layout))
      .map((layout) => boardWith(rules, layout));
    const random = seededRandom(19);
    let sighted = 0;
    for (let game = 0; game < 12; game++) {
      const chancesAfter = chancesAlong(rules, 20, random);
      function player(situation) {
        const [tracking, sightings] = [
          shotsIn(situation.tracking),
          sightingsIn(situation.tracking),
        ];
        const agreeing = layouts.filter(
          (board) =>
            sightings.every(
              ({ point, holdsShip }) => Boolean(shipAt(board, point)) === holdsShip,
            ) &&
            JSON.stringify(
              resolveVolley(
                rules,
                board,
                tracking.map((shot) => shot.point),
              ).shots,
            ) === JSON.stringify(tracking),
        );
        const { byCell } = chancesAfter(situation.tracking);
        for (const point of allPoints(rules)) {
          expect(byCell[cellOf(rules, point)]).toBeCloseTo(
            agreeing.filter((board) => shipAt(board, point)).length / agreeing.length,
            9,
          );
        }
        sighted += Number(sightings.length > 0);
        return atRandom(situation, random);
      }
      huntDown(player, rules, randomBoard(rules, random), random);
    }
    expect(sighted).toBeGreaterThan(100);
  },
);

test.each([
  ["radar D4", "best"],
  ["bomb D4", "best"],
  ["bomb A1", "mistake"],
  ["radar G7", "mistake"],
  ["torpedo D1 right", "best"],
  ["torpedo A1 right", "weak"],
  ["bomb F3, bomb G3", "mistake"],
])("%s is %s, whatever it finds", (text, grade) => {
  const { moves, players } = reviewOf(attacksIn(text));
  const move = moves.at(-1);
  expect([move.verdict.grade, ...move.shots.map((shot) => shot.grade)]).toEqual(
    Array(move.shots.length + 1).fill(grade),
  );
  expect(gradeAt(move, cellOf(armed, pointOf(move.cell)))).toBe(grade);
  expect(players[0].lessons.map(({ kind }) => kind)).toEqual(grade === "best" ? [] : ["weapon"]);
});

test("a shot is judged on what the radar showed", () => {
  const lastShot = (text) => reviewOf(attacksIn(text)).moves.at(-1).shots[0];
  expect(lastShot("radar C4, B4")).toMatchObject({ chance: 1, grade: "best" });
  expect(lastShot("radar C4, D4")).toMatchObject({
    chance: 0,
    grade: "mistake",
    fault: { kind: "no_room", why: "radar" },
  });
  expect(lastShot("radar C4, F2")).toMatchObject({ grade: "mistake", fault: { kind: "sighted" } });
});

test("weapons left unused are a lesson only in a lost game", () => {
  const lessons = (text, winner) =>
    reviewOf(attacksIn(text), { winner }).players[0].lessons.filter(
      ({ kind }) => kind === "unused",
    );
  expect(lessons("radar D4, C2", 1)).toMatchObject([
    { move: 2, times: 4, strike: { weapon: expect.stringMatching(/bomb|torpedo/) } },
  ]);
  expect(lessons("radar D4, C2", 0)).toEqual([]);
  expect(lessons("radar D4, bomb C2, bomb F5, torpedo G1 right, torpedo A7 down, A1", 1)).toEqual(
    [],
  );
});

test("an unused weapon is graded at each cell as its use there would have been", () => {
  const { lessons } = reviewOf(attacksIn("radar D4, C2"), { winner: 1 }).players[0];
  const { strike, grades } = lessons.find(({ kind }) => kind === "unused");
  const use = [strike.weapon, strike.cell, strike.direction].join(" ").trim();
  expect(grades).toBe(reviewOf(attacksIn(`radar D4, ${use}`)).moves[1].grades);
});

test("with weapons too, Admiral makes no mistake", () => {
  const random = seededRandom(19);
  const prior = namedPrior("people", armed);
  for (let game = 0; game < 40; game++) {
    const [board, attacks] = [randomBoard(armed, random), []];
    huntDown(
      (situation) => attacks[attacks.push(PLAYERS.admiral({ ...situation, prior }, random)) - 1],
      armed,
      board,
      random,
    );
    const grades = reviewOf(attacks, { board }).moves.flatMap(
      ({ verdict, shots }) => verdict?.grade ?? shots.map((shot) => shot.grade),
    );
    expect(grades).not.toContain("mistake");
  }
});
