import { expect, test } from "vitest";
import { decide, moveOf, PRESETS, pointOf } from "..";
import { battle, fires, PRESENT, run } from "../testing/kit";

// The fleet under fire is A1-A5 C3-F3 J8-J10 E7-E5 H1-H2.

function command(text) {
  const [weapon, cell, direction] = text.split(" ");
  if (!cell || !/^[a-z]/.test(weapon)) return fires(0, text);
  return { type: "fire", seat: 0, move: { weapon, point: pointOf(cell), direction } };
}

/** Seat 0 has every turn. */
function after(moves, overrides = {}) {
  const start = battle({ rules: { ...PRESETS.arsenal, ...overrides } });
  const game = moves
    .slice(0, -1)
    .reduce((before, text) => ({ ...run(before, command(text)), turn: start.turn }), start);
  return decide(game, command(moves.at(-1)), PRESENT);
}

const shotsIn = ({ shots }) =>
  shots.map(({ cell, result }) => (result === "miss" ? cell : `${cell}:${result}`)).join(" ");

test.each([
  [["bomb E5"], "E5:hit D5 E6:hit F5 E4"],
  [["bomb A1"], "A1:hit A2:hit B1"],
  [["E5", "D5", "bomb E5"], "E6:hit F5 E4"],
  [["bomb H1"], "H1:hit G1 H2:sunk I1"],
  [["torpedo E1 right"], "E1 E2 E3:hit"],
  [["E2", "E3", "torpedo E1 right"], "E1 E4 E5:hit"],
  [["torpedo J4 up"], "J4 I4 H4 G4 F4 E4 D4 C4 B4 A4:hit"],
  [["torpedo B10 left"], "B10 B9 B8 B7 B6 B5 B4 B3 B2 B1"],
  [["torpedo A1 down"], "A1:hit"],
  [["radar E5"], ""],
])("%j fires at %j", (moves, shots) => {
  expect(shotsIn(after(moves))).toBe(shots);
});

test.each([
  [["radar E5", "radar A1"], { refused: "no_weapon", params: { why: "spent" } }],

  [["bomb K1"], { refused: "cell_off_board" }],
  [["bomb A1", "bomb A1"], { refused: "nothing_in_reach" }],
  [["bomb A1", "B2", "radar A1"], { refused: "nothing_in_reach" }],
  [["torpedo B1 right", "torpedo B10 left"], { refused: "nothing_in_reach" }],
  [["torpedo E1"], { refused: "bad_torpedo", params: { why: "no_direction" } }],
  [["torpedo E2 right"], { refused: "bad_torpedo", params: { why: "not_at_edge" } }],
  [["torpedo E1 left"], { refused: "bad_torpedo", params: { why: "not_at_edge" } }],
  [["torpedo E1 down"], { refused: "bad_torpedo", params: { why: "not_at_edge" } }],
])("%j is refused", (moves, refusal) => {
  expect(after(moves)).toMatchObject(refusal);
});

test.each([[[]], [["E5", "E6"]]])("a weapon aimed at %j is no move", (cells) => {
  expect(moveOf({ weapon: "bomb", cells: cells.map(pointOf) })).toEqual({
    refused: "wrong_shot_count",
    params: { expected: 1, count: cells.length },
  });
});

test("a weapon takes a whole salvo, and with again only its hit earns another turn", () => {
  expect(after(["bomb B8"], { shots: 3 }).turn).toMatchObject({ seat: 1, shots: 3 });
  const nextSeats = ["bomb B8", "bomb B1", "torpedo E1 right", "radar E5"].map(
    (move) => after([move], { again: true }).turn.seat,
  );
  expect(nextSeats).toEqual([1, 0, 0, 1]);
  expect(after(["torpedo E1 right"], { announce: "hits" }).shots.at(-1).ship).toBe("Battleship");
  expect(after(["bomb E5"], PRESETS.classic)).toMatchObject({
    refused: "no_weapon",
    params: { why: "not_in_rules" },
  });
});
