import { expect, test } from "vitest";
import { PRESETS } from "@/lib/rules";
import { newLocalGame } from "./local-game";
import { localSession } from "./local-session";

test.each([
  [
    ["Sam", "Sam"],
    ["Sam (1)", "Sam (2)"],
  ],
  [
    ["Sam", "SAM"],
    ["Sam (1)", "SAM (2)"],
  ],
  [
    ["Player 2", ""],
    ["Player 2 (1)", "Player 2 (2)"],
  ],
  [
    ["Sam", ""],
    ["Sam", "Player 2"],
  ],
])("players who typed %j are called %j", (names, shown) => {
  const game = newLocalGame(
    { names, level: null },
    { rules: PRESETS.classic, first: 0, turnSeconds: null },
  );
  const { view } = localSession(
    game,
    null,
    () => {},
    (seat) => `Player ${seat + 1}`,
  );
  expect(view.players.map(({ name }) => name)).toEqual(shown);
});
