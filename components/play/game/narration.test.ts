import { expect, test } from "vitest";
import { render } from "@/components/testing/render";
import { afterCommand, newLocalGame } from "@/lib/client/local/local-game";
import { localSession } from "@/lib/client/local/local-session";
import { PRESETS } from "@/lib/rules";
import { localeFor } from "@/lib/words/locales";
import { MoveList } from "./move-list";
import { detailOf, movesIn } from "./narration";

/** The first player's bomb has hit the Carrier at A1 and A2. */
function afterBomb(announce) {
  const rules = { ...PRESETS.arsenal, announce };
  const ships = ["A1", "C1", "E1", "G1", "I1"].map((at) => ({ at, direction: "right" }));
  const game = [
    [0, { type: "place", ships }],
    [1, { type: "place", ships }],
    [0, { type: "fire", weapon: "bomb", cells: ["A1"] }],
  ].reduce(
    (before, [seat, command]) => afterCommand(before, seat, command),
    newLocalGame({ names: ["Mia", "Leo"], level: null }, { rules, first: 0, turnSeconds: null }),
  );
  const { view, events } = localSession(game, 0, () => {}, String);
  return { view, moves: movesIn(events) };
}

test.each([
  ["en", "hits", "Your bomb fell on A1. It hit Carrier at A1, Carrier at A2."],
  ["en", "sinkings", "Your bomb fell on A1. It hit A1, A2."],
  ["fr", "sinkings", "Tu as bombardé A1. Touché\u00a0: A1, A2."],
])("in %s, with %s announced, a bomb is told as: %s", async (language, announce, sentence) => {
  const { view, moves } = afterBomb(announce);
  expect(detailOf((await localeFor(language)).translator, view, moves)).toBe(sentence);
});

test("the list of moves keeps the names that were announced, and no others", () => {
  function listed(announce) {
    const { view, moves } = afterBomb(announce);
    const markup = render(MoveList, { view, replay: { allMoves: moves, moves } });
    return markup.replace(/<.*?>/g, "");
  }
  expect(listed("hits")).toContain("A1 hit Carrier");
  expect(listed("sinkings")).not.toContain("Carrier");
});
