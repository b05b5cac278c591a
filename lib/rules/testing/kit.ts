import fc from "fast-check";
import { rivalOf } from "@/lib/rules";
import {
  ANNOUNCEMENTS,
  apply,
  boardFromText,
  boardWith,
  createGame,
  DIRECTIONS,
  decide,
  isEntry,
  isRefusal,
  NO_WEAPONS,
  PRESETS,
  parseFleet,
  pick,
  placeFleet,
  pointOf,
  randomFleet,
  resolveVolley,
  SPACINGS,
  seededRandom,
  shuffled,
  step,
  untriedPoints,
  weaponsIn,
  whyUnplayable,
} from "..";
import { FOR_TWO } from "../2-setup/seat";
import { attackerAt } from "../5-play/game";
import { accepted } from "../refusal";

export const CLASSIC_FLEET = "A1-A5 C3-F3 J8-J10 E7-E5 H1-H2";
export const PRESENT = { now: 1_000, allPresent: true };

export function rulesWith(size, lengths, overrides = {}) {
  const fleet = lengths.map((length, index) => ({ name: `Ship ${index + 1}`, length }));
  return { ...PRESETS.classic, rows: size, columns: size, fleet, ...overrides };
}

const points = (cells) => cells.split(" ").map(pointOf);

export const randomBoard = (rules, random) => boardWith(rules, randomFleet(rules, random));

export const trackingOf = (rules, fleet, cells) =>
  resolveVolley(rules, boardFromText(rules, fleet), points(cells)).shots;

export const run = (game, command, moment = PRESENT) =>
  apply(game, accepted(decide(game, command, moment)));

export const fires = (seat, cells) => ({ type: "fire", seat, move: { points: points(cells) } });

export const places = (seat, text = CLASSIC_FLEET) => ({
  type: "place",
  seat,
  placements: parseFleet(text),
});

export const newGame = (setup = {}) =>
  createGame({ rules: PRESETS.classic, first: 0, turnSeconds: null, ...setup });

export function battle(setup = {}, fleet = CLASSIC_FLEET) {
  const commands = [{ type: "join" }, places(0, fleet), places(1, fleet)];
  return commands.reduce((game, command) => run(game, command), newGame(setup));
}

export const CONTEXT = {
  players: [{ name: "Ada" }, { name: "Bo" }],
  showsRematch: true,
  timeOffset: 250,
};

export const anyRules = fc
  .record({
    rows: fc.integer({ min: 5, max: 16 }),
    columns: fc.integer({ min: 5, max: 16 }),
    fleet: fc.array(
      fc.record({
        name: fc.constantFrom("Sloop", "Brig", "Ketch", "Yawl"),
        length: fc.oneof(
          { weight: 9, arbitrary: fc.integer({ min: 1, max: 5 }) },
          { weight: 1, arbitrary: fc.integer({ min: 1, max: 16 }) },
        ),
      }),
      { minLength: 1, maxLength: 12, size: "max" },
    ),
    spacing: fc.constantFrom(...SPACINGS),
    shots: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 10 }), fc.constant("afloat")),
    again: fc.boolean(),
    announce: fc.constantFrom(...ANNOUNCEMENTS),
    weapons: fc.oneof(fc.constant(NO_WEAPONS), {
      weight: 2,
      arbitrary: fc.record({ bomb: fc.nat(5), torpedo: fc.nat(5), radar: fc.nat(5) }),
    }),
  })
  .map((rules) => structuredClone(rules));

const playableRules = anyRules.filter((rules) => whyUnplayable(rules) === null);

/** Checks a law under generated rules, with the same cases on every run. */
export function forAllRules(numRuns, law, rules = playableRules) {
  const property = fc.property(rules, fc.nat(), (drawn, seed) => {
    law(drawn, seededRandom(seed));
  });
  fc.assert(property, { seed: 1967, numRuns, endOnFailure: true });
}

/** Its weapons are aimed through an untried point, so that they are never refused. */
export function atRandom({ rules, tracking, shots, weapons }, random) {
  const points = shuffled(random, untriedPoints(rules, tracking)).slice(0, shots);
  if (weaponsIn(weapons).length === 0 || random() < 0.7) return { points };
  const [weapon, direction] = [pick(random, weaponsIn(weapons)), pick(random, DIRECTIONS)];
  let [point] = points;
  while (weapon === "torpedo" && !isEntry(rules, point, direction))
    point = step(point, direction, -1);
  return { weapon, point, direction };
}

/** Plays a whole game and gives each event with the game before and after it. */
export function playOut(rules, random, { strategies = [atRandom, atRandom], upsets = false } = {}) {
  const setup = { rules, first: pick(random, [0, 1]), turnSeconds: pick(random, [null, 30]) };
  let game = createGame(setup);
  const steps = [{ before: null, event: { type: "created", ...setup }, after: game }];
  for (let now = 0; game.phase !== "over"; now += 1_000) {
    const command = upsets && random() < 0.04 ? upset(game, random) : nextCommand(game);
    const moment = { now, allPresent: random() < 0.7 };
    const event = decide(game, command, moment);
    if (isRefusal(event) && (upsets || command.type === "start_clock")) continue;
    steps.push({
      before: game,
      command,
      moment,
      event: accepted(event),
      after: apply(game, event),
    });
    game = steps.at(-1).after;
  }
  return steps;

  function nextCommand({ phase, players, turn }) {
    if (turn) {
      const situation = { rules, ...attackerAt(game, turn.seat), shots: turn.shots };
      return { type: "fire", seat: turn.seat, move: strategies[turn.seat](situation, random) };
    }
    if (phase === "waiting" && random() < 0.5) return { type: "join" };
    if (players.every((player) => player.board)) return { type: "start_clock" };
    const seat = phase === "waiting" ? 0 : pick(random, [0, 1]);
    return { type: "place", seat, placements: randomFleet(rules, random) };
  }
}

function upset(game, random) {
  const seat = game.full ? pick(random, [0, 1]) : 0;
  const early = game.phase === "battle" ? [] : [{ type: "withdraw", seat }];
  return pick(random, [
    ...early,
    fires(rivalOf(FOR_TWO, seat), "A1"),
    { type: "time_out" },
    random() < 0.3 ? { type: "resign", seat } : { type: "join" },
  ]);
}

export const isLegalFleet = (rules, placements) => !isRefusal(placeFleet(rules, placements));
