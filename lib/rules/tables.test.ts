import { describe, expect, test } from "vitest";
import {
  advance,
  apply,
  cellsInFleet,
  decide,
  eventFor,
  formatFleet,
  isSunkAt,
  isTable,
  nextActorIn,
  PRESETS,
  randomFleet,
  replay,
  rewind,
  seatsIn,
  sideOf,
  viewOf,
} from "./index";
import {
  fires,
  forAllRules,
  newGame,
  PRESENT,
  places,
  playableRules,
  rulesWith,
  run,
} from "./testing/kit";
import { playTable } from "./testing/tables";

const smallRules = playableRules.filter(({ rows, columns }) => rows * columns <= 64);
const contextOf = ({ players }) => ({ players, showsRematch: true, timeOffset: 250 });
const plain = (value) => JSON.parse(JSON.stringify(value));

describe("the laws of any table", () => {
  test("its log replays to the game, and its events carry each player's view along", () => {
    forAllRules(
      25,
      (rules, random) => {
        const steps = playTable(rules, random);
        const last = steps.at(-1);
        expect(replay(plain(steps.map(({ event }) => event)))).toEqual(last.after);
        for (const name of [null, "Host", last.players.findLast(Boolean).name]) {
          const seatIn = ({ players }) => {
            const seat = players.findIndex((player) => player?.name === name);
            return seat < 0 ? null : seat;
          };
          const [first, ...later] = steps.filter((step) => name === null || seatIn(step) !== null);
          let view = viewOf(first.after, contextOf(first), seatIn(first));
          for (const step of later) {
            const { after, event } = step;
            view = advance(
              view,
              plain(eventFor(after, event, after.version, contextOf(step), seatIn(step))),
            );
            if (!after.turn)
              expect(plain(view)).toEqual(plain(viewOf(after, contextOf(step), seatIn(step))));
          }
        }
      },
      smallRules,
    );
  });

  test("a fleet is shown to its own side alone until the end, and another that nobody has touched looks the same", () => {
    let twins = 0;
    forAllRules(
      40,
      (rules, random) => {
        const steps = playTable(rules, random)
          .slice(1)
          .filter(({ after }) => !after.outcome);
        const { after: end } = steps.at(-1) ?? {};
        for (const hider of end?.full ? seatsIn(end) : []) {
          const untouched = steps.findIndex(
            ({ command }) => command.type === "fire" && command.target === hider,
          );
          const placements = randomFleet(rules, random);
          if (
            untouched < 0 ||
            formatFleet(placements) === formatFleet(end.players[hider].board.ships)
          )
            continue;
          twins++;
          let twin = steps[0].before;
          for (const step of steps.slice(0, untouched)) {
            const { command, moment, event, after } = step;
            const isHidden = command.type === "place" && command.seat === hider;
            const twinEvent = decide(twin, isHidden ? { ...command, placements } : command, moment);
            twin = apply(twin, twinEvent);
            for (const viewer of [
              null,
              ...seatsIn(after).filter((seat) => sideOf(after, seat) !== sideOf(after, hider)),
            ]) {
              const seen = (game, last) =>
                JSON.stringify([
                  viewOf(game, contextOf(step), viewer),
                  eventFor(game, last, game.version, contextOf(step), viewer),
                ]);
              expect(seen(twin, twinEvent)).toBe(seen(after, event));
            }
          }
          const shown = viewOf(end, contextOf(steps.at(-1)), hider).players.map(
            ({ fleet }) => fleet !== null,
          );
          expect(shown).toEqual(
            seatsIn(end).map((seat) => sideOf(end, seat) === sideOf(end, hider)),
          );
        }
      },
      smallRules,
    );
    expect(twins).toBeGreaterThan(60);
  });

  test("nobody fires at their own side or a sunken fleet, every hit is one point, and the next player is the one announced", () => {
    forAllRules(
      25,
      (rules, random) => {
        const steps = playTable(rules, random);
        for (const step of steps.filter(
          ({ event, after }) => event.type === "fired" && isTable(after),
        )) {
          const { before, event, after } = step;
          const view = viewOf(before, contextOf(step), null);
          expect(sideOf(before, event.target)).not.toBe(sideOf(before, event.seat));
          expect(isSunkAt(view, event.target)).toBe(false);
          if (after.turn && after.turn.seat !== event.seat)
            expect(after.turn.standIn ?? after.turn.seat).toBe(nextActorIn(view, before.turn));
        }
        const { outcome, teams, players } = steps.at(-1).after;
        if (outcome.points && outcome.reason === "sunk" && !teams)
          expect(outcome.points.reduce((sum, points) => sum + points)).toBe(
            players.length * cellsInFleet(rules),
          );
      },
      smallRules,
    );
  });

  test("rewinding gives the view that was live then", () => {
    forAllRules(
      8,
      (rules, random) => {
        const steps = playTable(rules, random);
        const last = steps.at(-1);
        const context = contextOf(last);
        const events = steps.map(({ event, after }) =>
          eventFor(after, event, after.version, contextOf(steps[after.version - 1]), null),
        );
        const final = viewOf(last.after, context, null);
        const allEvents = steps.map(({ event, after }, index) =>
          event.type === "joined"
            ? eventFor(last.after, event, after.version, context, null)
            : events[index],
        );
        for (const [turns, { before }] of steps
          .filter(({ event }) => event.type === "fired")
          .entries())
          if (turns % 5 === 0)
            expect(plain(rewind(final, allEvents, turns))).toEqual(
              plain(viewOf(before, context, null)),
            );
      },
      smallRules,
    );
  });
});

describe("a table of one-ship fleets", () => {
  function table(seats, terms = {}) {
    const all = Array.from({ length: seats }, (_, seat) => seat);
    const commands = [
      ...all.slice(1).map(() => ({ type: "join" })),
      ...all.map((seat) => places(seat, "A1-A2")),
    ];
    return commands.reduce(
      (game, command) => run(game, command),
      newGame({ rules: rulesWith(5, [2]), seats, ...terms }),
    );
  }
  const at = (target, seat, cell) => ({ ...fires(seat, cell), target });
  const play = (game, ...commands) => commands.reduce((each, command) => run(each, command), game);

  test("a sunken player goes on firing, the survivor adds their unhit cells, and the longer afloat wins a tie", () => {
    const { outcome } = play(
      table(3),
      at(2, 0, "E5"),
      at(0, 1, "A1"),
      at(0, 2, "A2"),
      at(1, 0, "A1"),
      at(2, 1, "A1"),
      at(1, 2, "E5"),
      at(1, 0, "A2"),
    );
    expect(outcome).toEqual({ winner: 2, reason: "sunk", points: [2, 2, 2], places: [3, 2, 1] });
  });

  test.each([
    [undefined, "no_target"],
    [0, "not_a_rival"],
    [2, "not_a_rival"],
    [5, "not_a_rival"],
  ])("in teams, a shot at seat %s is refused", (target, why) => {
    expect(decide(table(4, { teams: true }), at(target, 0, "A1"), PRESENT)).toMatchObject({
      refused: "bad_target",
      params: { why },
    });
  });

  test("a team-mate takes the turns of someone who has left, and a lone player's turns are skipped", () => {
    const leaves = { type: "resign", seat: 1 };
    expect(play(table(4, { teams: true }), leaves, at(1, 0, "E5")).turn).toMatchObject({
      seat: 1,
      standIn: 3,
    });
    expect(play(table(4), leaves, at(1, 0, "E5")).turn.seat).toBe(2);
  });

  test("a head start is bombs and torpedoes for that seat alone", () => {
    const { players } = table(3, { handicap: [0, 2, 0] });
    expect(players.map(({ weapons }) => weapons)).toEqual([
      PRESETS.classic.weapons,
      { bomb: 2, torpedo: 2, radar: 0 },
      PRESETS.classic.weapons,
    ]);
  });
});
