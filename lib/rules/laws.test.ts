import { expect, test } from "vitest";
import {
  advance,
  apply,
  covers,
  decide,
  eventFor,
  formatCell,
  isDefeated,
  otherSeat,
  pointsOf,
  randomFleet,
  replay,
  rewind,
  SEATS,
  viewOf,
  withFleets,
} from ".";
import { accepted, forAllRules, newGame, PRESENT, playOut, TABLE } from "./testing/kit";

const VIEWERS = [0, 1, null];

test("every shot at a board is in exactly one place: a ship's hits or the misses", () => {
  forAllRules(60, (rules, random) => {
    const game = playOut(rules, random, { upsets: true }).at(-1).after;
    for (const seat of SEATS) {
      const { ships, misses } = game.players[seat].board ?? { ships: [], misses: [] };
      const hits = ships.flatMap((ship) => ship.hits.map((segment) => pointsOf(ship)[segment]));
      const fired = game.players[otherSeat(seat)].tracking;
      const cellsWhere = (keep) => fired.filter(keep).map((shot) => formatCell(shot.point));
      expect(misses.map(formatCell)).toEqual(cellsWhere((shot) => shot.result === "miss"));
      expect(hits.map(formatCell).sort()).toEqual(
        cellsWhere((shot) => shot.result !== "miss").sort(),
      );
      expect(misses.some((miss) => ships.some((ship) => covers(ship, miss)))).toBe(false);
    }
  });
});

test("replaying a stored log gives the live game, at any length", () => {
  forAllRules(40, (rules, random) => {
    const steps = playOut(rules, random, { upsets: true });
    const log = JSON.parse(JSON.stringify(steps.map((step) => step.event)));
    for (const length of [1, Math.ceil(log.length / 2), log.length]) {
      expect(replay(log.slice(0, length))).toEqual(steps[length - 1].after);
    }
  });
});

test("every game ends, with exactly one fleet sunk and no cell fired at twice", () => {
  forAllRules(60, (rules, random) => {
    const { outcome, players } = playOut(rules, random).at(-1).after;
    expect(outcome.reason).toBe("sunk");
    expect(isDefeated(players[otherSeat(outcome.winner)].board)).toBe(true);
    expect(isDefeated(players[outcome.winner].board)).toBe(false);
    for (const { tracking } of players) {
      expect(new Set(tracking.map((shot) => formatCell(shot.point))).size).toBe(tracking.length);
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
        const seen = eventFor(event, after.version, TABLE, viewer);
        const advanced = advance(viewOf(before, TABLE, viewer), seen);
        expect(JSON.stringify(advanced)).toBe(JSON.stringify(viewOf(after, TABLE, viewer)));
      }
    }
  });
});

test("until the end, nothing that others see depends on where a fleet lies", () => {
  forAllRules(40, (rules, random) => {
    const log = playOut(rules, random, { upsets: true }).map((step) => step.event);
    const ending = log.at(-1);
    const secretPart = ending.outcome.reason === "aborted" ? log : log.slice(0, -1);
    for (const hider of SEATS) {
      const command = { type: "place", seat: hider, placements: randomFleet(rules, random) };
      const { fleet } = accepted(decide(newGame({ rules }), command, PRESENT));
      const twin = secretPart.map((event) =>
        event.type === "placed" && event.seat === hider ? { ...event, fleet } : event,
      );
      for (const viewer of [otherSeat(hider), null]) {
        const everythingSeen = (events) => [
          viewOf(replay(events), TABLE, viewer),
          events.map((event, index) => eventFor(event, index + 1, TABLE, viewer)),
        ];
        expect(everythingSeen(twin)).toEqual(everythingSeen(secretPart));
      }
    }
  });
});

test("rewinding to any turn gives the view that was live then, as anyone saw it", () => {
  forAllRules(12, (rules, random) => {
    const steps = playOut(rules, random, { upsets: true });
    const final = viewOf(steps.at(-1).after, TABLE, null);
    const events = steps.map(({ event, after }) => eventFor(event, after.version, TABLE, null));
    if (final.outcome.reason === "aborted") return;
    for (const [turns, { before }] of steps
      .filter(({ event }) => event.type === "fired")
      .entries()) {
      const earlier = rewind(final, events, turns);
      const seat = turns % 2;
      expect(JSON.stringify(earlier)).toBe(JSON.stringify(viewOf(before, TABLE, null)));
      expect(withFleets(earlier, final, [seat]).players).toEqual(
        viewOf(before, TABLE, seat).players,
      );
    }
  });
});

test("the end shows both fleets to everyone", () => {
  forAllRules(10, (rules, random) => {
    const { after, event } = playOut(rules, random).at(-1);
    const own = SEATS.map((seat) => viewOf(after, TABLE, seat).players[seat].fleet);
    expect(own[0]).toHaveLength(rules.fleet.length);
    for (const viewer of VIEWERS) {
      expect(viewOf(after, TABLE, viewer).players.map((player) => player.fleet)).toEqual(own);
      expect(eventFor(event, after.version, TABLE, viewer).fleets).toEqual(own);
    }
  });
});

test("only the creator sees the invite code", () => {
  const codes = VIEWERS.map((viewer) => viewOf(newGame(), TABLE, viewer).inviteCode);
  expect(codes).toEqual(["secret-code", null, null]);
});
