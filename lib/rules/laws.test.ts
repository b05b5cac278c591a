import { expect, test } from "vitest";
import { rivalOf, seatsIn } from "@/lib/rules";
import {
  advance,
  allPoints,
  apply,
  covers,
  decide,
  eventFor,
  formatCell,
  isDefeated,
  pointsOf,
  replay,
  rewind,
  shotsIn,
  sightingsIn,
  untriedPoints,
  viewOf,
  withFleets,
} from ".";
import { pointOf } from "./1-sea/cell";
import { step } from "./1-sea/point";
import { FOR_TWO } from "./2-setup/seat";
import { candidatesFor } from "./3-fleet/candidates";
import { attackerAt } from "./5-play/game";
import { randomBelow, shuffled } from "./random";
import { accepted } from "./refusal";
import { CONTEXT, forAllRules, isLegalFleet, PRESENT, playOut } from "./testing/kit";

const VIEWERS = [0, 1, null];

test("every shot at a board is in exactly one place: a ship's hits or the misses", () => {
  forAllRules(60, (rules, random) => {
    const game = playOut(rules, random, { upsets: true }).at(-1).after;
    for (const seat of seatsIn(game)) {
      const { ships, misses } = game.players[seat].board ?? { ships: [], misses: [] };
      const hits = ships.flatMap((ship) => ship.hits.map((segment) => pointsOf(ship)[segment]));
      const fired = game.players[rivalOf(game, seat)].moves.flatMap((move) => move.shots);
      const cellsWhere = (keep) => fired.filter(keep).map((shot) => shot.cell);
      expect(misses.map(formatCell)).toEqual(cellsWhere((shot) => shot.result === "miss"));
      expect(hits.map(formatCell).sort()).toEqual(
        cellsWhere((shot) => shot.result !== "miss").sort(),
      );
      expect(misses.some((miss) => ships.some((ship) => covers(ship, miss)))).toBe(false);
    }
  });
});

test("a stored log replays to the fleets that were placed, and to the answers that they give", () => {
  forAllRules(40, (rules, random) => {
    const steps = playOut(rules, random, { upsets: true });
    const log = JSON.parse(JSON.stringify(steps.map((step) => step.event)));
    for (const length of [1, Math.ceil(log.length / 2), log.length]) {
      const events = log.slice(0, length);
      const game = replay(events);
      expect(game.version).toBe(length);
      for (const seat of seatsIn(game)) {
        // Worked out from the log's cells alone, with nothing that `apply` uses.
        const placing = events.findLast(
          (event) => event.seat === seat && /placed|withdrew/.test(event.type),
        );
        const fired = events.flatMap((event) =>
          event.type === "fired" && event.seat !== seat ? event.shots : [],
        );
        const cells = fired.map((shot) => shot.cell);
        const ships = placing?.fleet?.map((ship) => {
          const covered =
            ship.cells ??
            Array.from({ length: ship.length }, (_, along) =>
              formatCell(step(pointOf(ship.at), ship.direction, along)),
            );
          return { covered, damage: covered.filter((cell) => cells.includes(cell)).length };
        });
        const replayed = game.players[seat].board?.ships.map((ship) => ({
          covered: pointsOf(ship).map(formatCell),
          damage: ship.hits.length,
        }));
        expect(replayed).toEqual(ships);
        const answers = cells.map((cell, order) => {
          const struck = ships.find(({ covered }) => covered.includes(cell));
          if (!struck) return "miss";
          const mustAllBeHit =
            rules.announce === "nothing" ? ships.flatMap(({ covered }) => covered) : struck.covered;
          return mustAllBeHit.every((each) => cells.slice(0, order + 1).includes(each))
            ? "sunk"
            : "hit";
        });
        const { moves } = game.players[rivalOf(game, seat)];
        expect(moves.flatMap((move) => move.shots.map((shot) => shot.result))).toEqual(answers);
      }
    }
  });
});

test("every game ends, with exactly one fleet sunk and no cell fired at twice", () => {
  forAllRules(60, (rules, random) => {
    const { outcome, players } = playOut(rules, random).at(-1).after;
    expect(outcome.reason).toBe("sunk");
    expect(isDefeated(players[rivalOf(FOR_TWO, outcome.winner)].board)).toBe(true);
    expect(isDefeated(players[outcome.winner].board)).toBe(false);
    for (const shots of players.map(({ observations }) => shotsIn(observations))) {
      expect(new Set(shots.map((shot) => formatCell(shot.point))).size).toBe(shots.length);
    }
  });
});

test("advancing a view by the viewer's event equals viewing the next game", () => {
  forAllRules(40, (rules, random) => {
    const steps = playOut(rules, random, { upsets: true }).slice(1);
    for (const type of ["rematch", "decline_rematch", "rematch", "rematch"]) {
      const before = steps.at(-1).after;
      if (!before.full) break;
      const event = accepted(
        decide(before, { type, seat: before.version % 2, gameId: "next" }, PRESENT),
      );
      steps.push({ before, event, after: apply(before, event) });
    }
    for (const { before, event, after } of steps) {
      for (const viewer of VIEWERS) {
        const seen = eventFor(after, event, after.version, CONTEXT, viewer);
        const advanced = advance(viewOf(before, CONTEXT, viewer), seen);
        expect(JSON.stringify(advanced)).toBe(JSON.stringify(viewOf(after, CONTEXT, viewer)));
      }
    }
  });
});

test("a radar tells exactly its cells, a torpedo stops at its first hit, and each use is one weapon", () => {
  const uses = { bomb: 0, torpedo: 0, radar: 0 };
  forAllRules(60, (rules, random) => {
    for (const { before, event, after } of playOut(rules, random).filter(
      ({ event }) => event.weapon,
    )) {
      const { seat, weapon, shots, sightings, direction } = event;
      uses[weapon]++;
      const { tracking, weapons } = attackerAt(before, seat);
      const { ships } = before.players[rivalOf(FOR_TWO, seat)].board;
      const aim = pointOf(event.cell);
      const offsetOf = ({ row, column }) => [row - aim.row, column - aim.column];
      const holdsShip = (point) => ships.some((ship) => covers(ship, point));
      const untried = untriedPoints(rules, tracking);
      const fired = shots.map((shot) => shot.cell);
      expect(after.players[seat].weapons).toEqual({ ...weapons, [weapon]: weapons[weapon] - 1 });
      expect(after.players[seat].weapons[weapon]).toBeGreaterThanOrEqual(0);
      if (weapon === "radar") {
        const square = allPoints(rules).filter((point) =>
          offsetOf(point).every((by) => Math.abs(by) <= 1),
        );
        expect([fired, sightings]).toEqual([
          [],
          square.map((point) => ({ cell: formatCell(point), ship: holdsShip(point) })),
        ]);
        continue;
      }
      const distanceOf = (point) => offsetOf(point).reduce((sum, by) => sum + Math.abs(by), 0);
      const isInLane = (point) => offsetOf(point)[/left|right/.test(direction) ? 0 : 1] === 0;
      const shore = Math.min(...(rules.land ?? []).map(pointOf).filter(isInLane).map(distanceOf));
      const lane = untried
        .filter((point) => isInLane(point) && distanceOf(point) < shore)
        .sort((a, b) => distanceOf(a) - distanceOf(b));
      if (weapon === "torpedo")
        expect(fired).toEqual(
          lane.slice(0, lane.findIndex(holdsShip) + 1 || undefined).map(formatCell),
        );
      else
        expect(fired.toSorted()).toEqual(
          untried
            .filter((point) => distanceOf(point) <= 1)
            .map(formatCell)
            .sort(),
        );
      expect(sightings).toBeUndefined();
    }
  });
  expect(Math.min(...Object.values(uses))).toBeGreaterThan(50);
});

/** The same fleet with one ship moved to unseen water, or null if no unseen ship can move. */
function withUnhitShipMoved(rules, { ships, misses }, sightings, random) {
  const isSighted = (position) => sightings.some(({ point }) => covers(position, point));
  const unhit = shuffled(
    random,
    [...ships.keys()].filter((index) => ships[index].hits.length === 0 && !isSighted(ships[index])),
  );
  for (const index of unhit) {
    const elsewhere = shuffled(random, candidatesFor(rules, ships[index]).all).find(
      (candidate) =>
        !covers(candidate, ships[index].points[0]) &&
        !isSighted(candidate) &&
        !misses.some((miss) => covers(candidate, miss)) &&
        isLegalFleet(rules, ships.with(index, candidate)),
    );
    if (elsewhere) return ships.with(index, elsewhere);
  }
  return null;
}

test("twin games that differ only in a ship that is neither hit nor sighted are decided and shown alike to others", () => {
  let twins = 0;
  forAllRules(60, (rules, random) => {
    const steps = playOut(rules, random, { upsets: true }).slice(1);
    const secret = steps.filter(({ after }) => !after.outcome || after.outcome.winner === null);
    const played = secret.slice(0, 1 + randomBelow(random, Math.min(secret.length, 25)));
    for (const hider of seatsIn(FOR_TWO)) {
      const board = played.at(-1)?.after.players[hider].board;
      const placements =
        board &&
        withUnhitShipMoved(
          rules,
          board,
          sightingsIn(played.at(-1).after.players[hider].observations),
          random,
        );
      if (!placements) continue;
      twins++;
      let twin = played[0].before;
      for (const { command, moment, event, after } of played) {
        const isHidden = command.type === "place" && command.seat === hider;
        const twinEvent = accepted(
          decide(twin, isHidden ? { ...command, placements } : command, moment),
        );
        twin = apply(twin, twinEvent);
        for (const viewer of [rivalOf(FOR_TWO, hider), null]) {
          const seen = (game, last) =>
            JSON.stringify([
              viewOf(game, CONTEXT, viewer),
              eventFor(game, last, game.version, CONTEXT, viewer),
            ]);
          expect(seen(twin, twinEvent)).toBe(seen(after, event));
        }
      }
    }
  });
  expect(twins).toBeGreaterThan(40);
});

test("rewinding to any turn gives the view that was live then, as anyone saw it", () => {
  forAllRules(12, (rules, random) => {
    const steps = playOut(rules, random, { upsets: true });
    const final = viewOf(steps.at(-1).after, CONTEXT, null);
    const events = steps.map(({ event, after }) =>
      eventFor(after, event, after.version, CONTEXT, null),
    );
    if (final.outcome.reason === "aborted") return;
    for (const [turns, { before }] of steps
      .filter(({ event }) => event.type === "fired")
      .entries()) {
      const earlier = rewind(final, events, turns);
      const seat = turns % 2;
      expect(JSON.stringify(earlier)).toBe(JSON.stringify(viewOf(before, CONTEXT, null)));
      const fleetsIn = ({ players }) => players.map((player) => player.fleet);
      expect(fleetsIn(withFleets(earlier, final, [seat]))).toEqual(
        fleetsIn(viewOf(before, CONTEXT, seat)),
      );
    }
  });
});

test("the end shows both fleets to everyone", () => {
  forAllRules(10, (rules, random) => {
    const { after, event } = playOut(rules, random).at(-1);
    const own = seatsIn(after).map((seat) => viewOf(after, CONTEXT, seat).players[seat].fleet);
    expect(own[0]).toHaveLength(rules.fleet.length);
    for (const viewer of VIEWERS) {
      expect(viewOf(after, CONTEXT, viewer).players.map((player) => player.fleet)).toEqual(own);
      expect(eventFor(after, event, after.version, CONTEXT, viewer).fleets).toEqual(own);
    }
  });
});
