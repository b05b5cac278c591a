import { expect, test } from "vitest";
import { readReleases } from "@/lib/released/testing/releases";
import { PRESETS, replay, seededRandom } from "@/lib/rules";
import { forAllRules, playOut } from "@/lib/rules/testing/kit";
import { playTable } from "@/lib/rules/testing/tables";
import { gameFileOf, recordOf } from "./game-file";
import { readGameFile } from "./read-game-file";

function fileOf(steps) {
  const log = steps.map(({ event }) => event);
  const players = replay(log).players.map((_, seat) => ({
    name: `P${seat}`,
    kind: "account",
    handle: "",
    flag: 0,
  }));
  const { view, events } = recordOf("file", log, players, null);
  return JSON.parse(JSON.stringify(gameFileOf(view, events)));
}

const read = (file) => readGameFile(JSON.stringify(file));

test("every finished game, for two or at a table, reads back as it was played", () => {
  forAllRules(60, (rules, random) => {
    for (const steps of [playOut(rules, random, { upsets: true }), playTable(rules, random)]) {
      const file = fileOf(steps);
      const record = read(file);
      if (file.outcome.reason === "aborted") expect(record).toEqual({ why: "aborted" });
      else
        expect(gameFileOf(record.view, record.events)).toMatchObject({
          moves: file.moves,
          players: file.players,
          outcome: file.outcome,
        });
    }
  });
});

test("the files of every release open", () => {
  const files = readReleases().flatMap(({ site }) =>
    site.answers.filter(({ body }) => body?.format === "battleship-game"),
  );
  expect(files.length).toBeGreaterThan(1);
  for (const { body } of files) expect(read(body).view?.outcome).toEqual(body.outcome);
});

test.each([
  [(file) => delete file.format, { why: "notAGame" }],
  [(file) => Object.assign(file, { formatVersion: 3 }), { why: "newer" }],
  [(file) => Object.assign(file.rules, { rows: 1e9 }), { why: "damaged", field: "rules.rows" }],
  [
    (file) => Object.assign(file.moves[2].shots[0], { cell: 7 }),
    { why: "damaged", field: "moves[2].shots[0].cell" },
  ],
  [
    (file) => Object.assign(file.moves[0].shots[0], { result: "sunk" }),
    { why: "wrongAnswer", move: 1 },
  ],
  [(file) => Object.assign(file.moves[4], { seat: 1 }), { why: "wrongAnswer", move: 5 }],
  [(file) => file.moves.push(file.moves[0]), { why: "rulesBroken" }],
  [(file) => Object.assign(file.players[0].fleet[0], { cells: ["A1"] }), { why: "rulesBroken" }],
  [(file) => Object.assign(file.players[0], { fleet: null }), { why: "rulesBroken" }],
  [(file) => file.moves.pop(), { why: "wrongEnding" }],
  [
    (file) => Object.assign(file.outcome, { winner: 1 - file.outcome.winner }),
    { why: "wrongEnding" },
  ],
])("an edited file is refused (%#)", (edit, fault) => {
  const file = fileOf(playOut(PRESETS.classic, seededRandom(1)));
  expect(read({ ...file, aLaterField: 1 })).toHaveProperty("view");
  edit(file);
  expect(read(file)).toEqual(fault);
});
