import fc from "fast-check";
import { expect, test } from "vitest";
import { pointOf } from "./1-sea/cell";
import { allPoints } from "./1-sea/point";
import { NO_WEAPONS, WEAPONS } from "./2-setup/armoury";
import { PRESETS } from "./2-setup/presets";
import { SPACINGS } from "./2-setup/rules";
import { formatFleet } from "./3-fleet/fleet-text";
import { whyUnplayable } from "./3-fleet/packing";
import { randomFleet } from "./3-fleet/random-fleet";
import { covers } from "./3-fleet/ship";
import { observationsIn } from "./4-shots/told";
import { decide } from "./5-play/decide";
import { apply, attackerAt } from "./5-play/game";
import { knownWaters } from "./6-deduction/waters";
import { shotsAt } from "./7-views/reading";
import { eventFor, viewOf } from "./7-views/view";
import { randomBelow } from "./random";
import { accepted, isRefusal } from "./refusal";
import {
  anyShape,
  battle,
  CONTEXT,
  fires,
  forAllRules,
  PRESENT,
  playOut,
  rulesWith,
  run,
  toldByTheBook,
} from "./testing/kit";

const smallRules = fc
  .record({
    fleet: fc.array(
      fc
        .tuple(
          fc.constantFrom("Sloop", "Brig"),
          fc.oneof(
            { weight: 3, arbitrary: fc.record({ length: fc.integer({ min: 1, max: 3 }) }) },
            anyShape,
          ),
        )
        .map(([name, form]) => ({ name, ...form })),
      { minLength: 1, maxLength: 3 },
    ),
    land: fc.constantFrom(undefined, ["B2", "C5"]),
    spacing: fc.constantFrom(...SPACINGS),
    shots: fc.constantFrom(2, 3, 5, "afloat"),
    again: fc.boolean(),
    announce: fc.constantFrom("counts", "counts", "nothing", "sinkings", "hits"),
    weapons: fc.constantFrom(NO_WEAPONS, { bomb: 2, torpedo: 1, radar: 1 }),
  })
  .map((drawn) => rulesWith(5, [], drawn))
  .filter((rules) => whyUnplayable(rules) === null);

/** What the rule book tells of some moves. A torpedo's shots are told one by one, and so is a radar. */
function answersTo(rules, layout, moves) {
  const turns = moves.flatMap(({ shots, weapon }) => {
    const points = shots.map((shot) => pointOf(shot.cell));
    return weapon === "torpedo" ? points.map((point) => [point]) : [points];
  });
  const seen = moves.flatMap(({ sightings = [] }) =>
    sightings.map(({ cell }) => layout.some((ship) => covers(ship, pointOf(cell)))),
  );
  return toldByTheBook(rules, layout, turns) + seen;
}

/** All that someone is shown of a game after an event, with what each move that they could try is refused as. */
function shownTo(viewer, game, event) {
  const view = viewOf(game, CONTEXT, viewer);
  const tries = allPoints(game.rules).flatMap((point) => [
    { points: [point] },
    ...WEAPONS.map((weapon) => ({ weapon, point, direction: "right" })),
  ]);
  const refusals = tries
    .map((move) => decide(game, { type: "fire", seat: 0, move }, PRESENT))
    .filter(isRefusal);
  const waters = knownWaters(game.rules, observationsIn(game.rules, shotsAt(view, 1)), null);
  return JSON.stringify([
    view,
    eventFor(game, event, game.version, CONTEXT, viewer),
    refusals,
    waters,
    attackerAt(game, 0),
  ]);
}

test("two games with the same moves and the same answers look the same to the shooter and to spectators", () => {
  let twinsWithOtherHits = 0;
  const law = (rules, random) => {
    const running = playOut(rules, random)
      .slice(1)
      .filter(({ after }) => !after.outcome);
    const opening = running.findIndex(({ after }) => after.phase === "battle");
    const played = running.slice(0, opening + 2 + randomBelow(random, 8));
    const { players } = played.at(-1).after;
    const [moves, real] = [players[0].moves, players[1].board.ships];
    const told = answersTo(rules, real, moves);
    const placements = Array.from({ length: 1_500 }, () => randomFleet(rules, random)).find(
      (layout) =>
        answersTo(rules, layout, moves) === told && formatFleet(layout) !== formatFleet(real),
    );
    if (!placements) return;

    let twin = played[0].before;
    for (const { command, moment, event, after } of played) {
      const isHidden = command.type === "place" && command.seat === 1;
      const twinEvent = accepted(
        decide(twin, isHidden ? { ...command, placements } : command, moment),
      );
      twin = apply(twin, twinEvent);

      for (const viewer of [0, null])
        expect(shownTo(viewer, twin, twinEvent)).toBe(shownTo(viewer, after, event));
    }
    const damageIn = ({ ships }) =>
      JSON.stringify(ships.map((ship) => ship.hits.map((segment) => ship.points[segment])));
    twinsWithOtherHits += Number(damageIn(twin.players[1].board) !== damageIn(players[1].board));
  };
  forAllRules(120, law, smallRules);
  expect(twinsWithOtherHits).toBeGreaterThan(15);
});

test("under counts only the owner learns which shots hit, until the end tells everyone", () => {
  const fired = run(battle({ rules: PRESETS["blind-salvo"] }), fires(0, "H2 B1 A1 H1 B2"));
  const resultsFor = (game, viewer) =>
    viewOf(game, CONTEXT, viewer).players[0].shots.map((shot) => shot.result);
  for (const viewer of [0, null]) {
    expect(viewOf(fired, CONTEXT, viewer).players[0]).toMatchObject({
      shots: ["H2", "B1", "A1", "H1", "B2"].map((cell) => ({ cell, result: "unknown" })),
      turns: [{ cells: ["H2", "B1", "A1", "H1", "B2"], hits: 3, sunk: ["Destroyer"], target: 1 }],
    });
  }
  const truth = ["hit", "miss", "hit", "sunk", "miss"];
  expect(resultsFor(fired, 1)).toEqual(truth);
  expect(resultsFor(run(fired, { type: "resign", seat: 1 }), null)).toEqual(truth);
  expect(resultsFor(run(fired, { type: "call_off" }), 0)).toEqual(Array(5).fill("unknown"));
});

test("with nothing told, only the fleet's last sinking is", () => {
  const rules = rulesWith(5, [2, 1], { announce: "nothing", shots: 3 });
  const { shots } = decide(battle({ rules }, "A1-A2 C1"), fires(0, "A1 A2 C1"), PRESENT);
  expect(shots).toEqual([
    { cell: "A1", result: "hit" },
    { cell: "A2", result: "hit" },
    { cell: "C1", result: "sunk", ship: "Ship 2" },
  ]);
});
