import { describe, expect, test } from "vitest";
import { decide, fleetStatus, PRESETS, rematchSetup, viewOf } from "../index";
import { battle, CONTEXT, fires, newGame, PRESENT, places, rulesWith, run } from "../testing/kit";

const judge = (game, command, moment = PRESENT) => decide(game, command, moment);
const playAll = (game, ...commands) => commands.reduce((next, each) => run(next, each), game);

describe("a turn", () => {
  test("passes after a miss or a hit, and names a ship as it sinks", () => {
    const game = playAll(battle(), fires(0, "H1"), fires(1, "B1"), fires(0, "H2"));
    expect(viewOf(game, CONTEXT, null).players.map((player) => player.shots)).toEqual([
      [
        { cell: "H1", result: "hit" },
        { cell: "H2", result: "sunk", ship: "Destroyer" },
      ],
      [{ cell: "B1", result: "miss" }],
    ]);
    expect(game.turn).toEqual({ seat: 1, shots: 1, deadline: null });
  });

  test.each([
    [fires(1, "A2"), "not_your_turn"],
    [fires(0, "A1"), "cell_already_tried"],
    [fires(0, "K1"), "cell_off_board"],
    [fires(0, "A11"), "cell_off_board"],
    [fires(0, "A0"), "cell_off_board"],
    [fires(0, "A2 A3"), "wrong_shot_count"],
    [places(0), "battle_started"],
    [{ type: "withdraw", seat: 0 }, "battle_started"],
    [{ type: "join" }, "seat_taken"],
    [{ type: "rematch", seat: 0, gameId: "next" }, "game_not_over"],
  ])("refuses %j as %s", (command, code) => {
    expect(judge(playAll(battle(), fires(0, "A1"), fires(1, "A1")), command).refused).toBe(code);
  });

  test("cannot come before the battle or after the end", () => {
    expect(judge(newGame(), fires(0, "A1")).refused).toBe("battle_not_started");
    const over = run(battle(), { type: "resign", seat: 1 });
    expect(judge(over, fires(0, "A1")).refused).toBe("game_over");
  });

  test("names every hit's ship when hits are announced", () => {
    const game = battle({ rules: { ...PRESETS.classic, announce: "hits" } });
    expect(judge(game, fires(0, "A1")).shots).toEqual([
      { cell: "A1", result: "hit", ship: "Carrier" },
    ]);
  });

  test("comes again after a hit when the rules say so", () => {
    const game = run(battle({ rules: PRESETS.streak }), fires(0, "A1"));
    expect(game.turn.seat).toBe(0);
    expect(run(game, fires(0, "B1")).turn.seat).toBe(1);
  });

  test("in a salvo has a shot for each ship afloat, resolved in order", () => {
    const game = battle({ rules: PRESETS.salvo });
    expect(judge(game, fires(0, "H2 H1 B1 B2 H2")).refused).toBe("cell_repeated");
    const fired = judge(game, fires(0, "H2 H1 B1 B2 B3"));
    expect(fired.shots.map((shot) => shot.result)).toEqual(["hit", "sunk", "miss", "miss", "miss"]);
    expect(fired.turn).toMatchObject({ seat: 1, shots: 4 });
  });

  test("never has more shots than untried cells", () => {
    const first = "B1 B2 B3 B4 B5 C1 C2 C3 C4 C5";
    const second = "D1 D2 D3 D4 D5 E1 E2 E3 E4 E5";
    const game = battle({ rules: rulesWith(5, [2], { shots: 10 }) }, "A1-A2");
    const late = playAll(
      game,
      fires(0, first),
      fires(1, first),
      fires(0, second),
      fires(1, second),
    );
    expect(late.turn.shots).toBe(5);
  });

  test("tells the length of a sunken ship whose name is not enough", () => {
    const fleet = [3, 1].map((length) => ({ name: "Boat", length }));
    const rules = rulesWith(5, [], { fleet });
    const { shots } = judge(battle({ rules }, "A1-A3 C1"), fires(0, "C1"));
    expect(shots).toEqual([{ cell: "C1", result: "sunk", ship: "Boat", length: 1 }]);
    expect(fleetStatus(rules, shots).map((ship) => ship.sunk)).toEqual([false, true]);
  });
});

describe("placing", () => {
  test("may be done while waiting, replaced and taken back", () => {
    const moved = "B1-B5 C3-F3 J8-J10 E7-E5 H1-H2";
    const waiting = playAll(newGame(), places(0), places(0, moved));
    expect(viewOf(waiting, CONTEXT, 0).players[0].fleet[0].at).toBe("B1");
    const undone = playAll(waiting, { type: "join" }, { type: "withdraw", seat: 0 }, places(1));
    expect(undone.phase).toBe("placing");
    expect(run(undone, places(0)).phase).toBe("battle");
  });
});

describe("the clock", () => {
  const timed = { turnSeconds: 30 };
  const at = (now) => ({ now, allPresent: true });
  const ALONE = { now: 0, allPresent: false };

  test("gives each turn its own deadline, and running out loses", () => {
    const game = run(battle(timed), fires(0, "B1"), at(5_000));
    expect(game.turn.deadline).toBe(35_000);
    expect(judge(game, { type: "time_out" }, at(34_999)).refused).toBe("time_remains");
    expect(judge(game, { type: "time_out" }, at(35_000)).outcome).toEqual({
      winner: 0,
      reason: "timeout",
    });
  });

  test("waits, and holds back the battle, until both players are present", () => {
    const ready = [places(0), { type: "join" }, places(1)].reduce(
      (game, command) => run(game, command, ALONE),
      newGame(timed),
    );
    expect(ready).toMatchObject({ phase: "placing", placeBy: null });
    expect(judge(ready, { type: "start_clock" }, ALONE).refused).toBe("no_clock");
    expect(run(ready, { type: "start_clock" }, at(9_000)).turn.deadline).toBe(39_000);
  });

  test("lets only the waiting player claim, and only from someone who has left", () => {
    const claim = (game, seat, hasLeft) =>
      judge(game, { type: "claim", seat, gone: hasLeft ? [1 - seat] : [] });
    expect(claim(battle(), 1, true).refused).toBe("no_clock");
    expect(claim(battle(timed), 0, true).refused).toBe("cannot_claim");
    expect(claim(battle(timed), 1, false).refused).toBe("cannot_claim");
    expect(claim(battle(timed), 1, true).outcome).toEqual({ winner: 1, reason: "left" });
  });

  test.each([
    [{ type: "resign", seat: 0 }, "resigned", 0],
    [{ type: "time_out" }, "timeout", 1],
    [{ type: "claim", seat: 0, gone: [1] }, "left", 1],
    [{ type: "abandon" }, "left", 1],
  ])("before battle, %j aborts, says why, and shows no fleet", (command, cause, seat) => {
    const placing = playAll(newGame(timed), { type: "join" }, places(0));
    expect(placing.placeBy).toBe(121_000);
    expect(judge(placing, command, at(121_000))).toEqual({
      type: "ended",
      outcome: { winner: null, reason: "aborted", abort: { cause, seats: [seat] } },
      fleets: null,
    });
  });
});

describe("a rematch", () => {
  const over = run(battle(), { type: "resign", seat: 0 });
  const asks = (seat) => ({ type: "rematch", seat, gameId: `by-${seat}` });

  test("starts once, when both have asked, with the other side first", () => {
    const started = playAll(over, asks(1), asks(0));
    expect(started.rematch.gameId).toBe("by-0");
    expect(judge(started, asks(1)).refused).toBe("no_rematch");
    expect(rematchSetup(over).setup).toEqual({ rules: over.rules, first: 1, turnSeconds: null });
  });

  test("can be declined or taken back", () => {
    const declines = (seat) => run(run(over, asks(1)), { type: "decline_rematch", seat }).rematch;
    expect(declines(0)).toEqual({ offeredBy: null, declinedBy: 0, gameId: null });
    expect(declines(1)).toEqual({ offeredBy: null, declinedBy: null, gameId: null });
  });
});
