import { expect, test } from "vitest";
import { LEVELS } from "@/lib/protocol/levels";
import { PRESETS, replay, seededRandom } from "@/lib/rules";
import { playTurn } from "./rivals";
import { levelSide, playAmong } from "./self-play";

const rules = { ...PRESETS.skirmish, again: true };

test("one Admiral among three Cadets wins most games", async () => {
  const random = seededRandom(1);
  const sides = ["cadet", "admiral", "cadet", "cadet"].map((level) => levelSide(level, random));
  const winners = [];
  for (let game = 0; game < 40; game++) {
    const setup = { rules, seats: 4, first: game % 4, turnSeconds: null };
    winners.push(replay(await playAmong(sides, setup)).outcome.winner);
  }
  expect(winners.filter((seat) => seat === 1).length).toBeGreaterThan(20);
});

test.each(LEVELS)("%s favours nobody among rivals whose boards are alike", (level) => {
  const random = seededRandom(2);
  const boards = [1, 2, 3].map((target) => ({ target, tracking: [], shots: 1 }));
  const chosen = Array.from(
    { length: 150 },
    () => playTurn(level, { rules, weapons: rules.weapons, boards }, undefined, random).target,
  );
  for (const { target } of boards)
    expect(chosen.filter((each) => each === target).length).toBeGreaterThan(32);
});

test("in teams, with every level and a head start, no shot is at a team-mate", async () => {
  const setup = { seats: 4, teams: true, handicap: [1, 0, 0, 2], first: 0, turnSeconds: null };
  const random = seededRandom(3);
  const log = await playAmong(
    LEVELS.map((level) => levelSide(level, random)),
    { ...setup, rules: { ...rules, announce: "counts", shots: 3 } },
  );
  const moves = log.filter(({ type }) => type === "fired");
  expect(new Set(moves.map(({ seat, target }) => (seat + target) % 2))).toEqual(new Set([1]));
});
