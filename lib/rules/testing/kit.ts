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
import { isWithin, pointKey } from "../1-sea/point";
import { landOn } from "../2-setup/sea";
import { FOR_TWO } from "../2-setup/seat";
import { formKey, formOf, outlineOf } from "../2-setup/shape";
import { candidatesFor } from "../3-fleet/candidates";
import { shipsTooClose } from "../3-fleet/spacing";
import { reachOf } from "../4-shots/weapons";
import { attackerAt } from "../5-play/game";
import { attackerAfter, newAttacker, resolveShots } from "../5-play/resolve-move";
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

const SHAPES = [
  ["XX", "X."],
  ["XXX", ".X."],
  ["XXX.", ".XXX"],
  ["XX", "XX"],
  ["X.X", "XXX"],
  ["XXX", "X.X", "XXX"],
];
export const anyShape = fc.constantFrom(...SHAPES).map((shape) => formOf(outlineOf({ shape })));
const anyLength = fc.oneof(
  { weight: 9, arbitrary: fc.integer({ min: 1, max: 5 }) },
  { weight: 1, arbitrary: fc.integer({ min: 1, max: 16 }) },
);
const anyKind = (forms) =>
  fc
    .tuple(fc.constantFrom("Sloop", "Brig", "Ketch", "Yawl"), forms)
    .map(([name, form]) => ({ name, ...form }));
const straight = anyLength.map((length) => ({ length }));
const anyPoint = fc.record({ row: fc.nat(15), column: fc.nat(15) });

export const anyRules = fc
  .record({
    rows: fc.integer({ min: 5, max: 16 }),
    columns: fc.integer({ min: 5, max: 16 }),
    land: fc.oneof(fc.constant([]), fc.array(anyPoint, { maxLength: 30, size: "max" })),
    fleet: fc.oneof(
      fc.array(anyKind(straight), { minLength: 1, maxLength: 12, size: "max" }),
      fc.array(anyKind(fc.oneof(straight, anyShape)), { minLength: 1, maxLength: 8, size: "max" }),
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
  .map((rules) =>
    structuredClone({
      ...rules,
      land: landOn(rules.land.filter((point) => isWithin(rules, point))),
    }),
  );

export const playableRules = anyRules.filter((rules) => whyUnplayable(rules) === null);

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
  const strike = { weapon, point, direction };
  return reachOf(rules, tracking, strike).length > 0 ? strike : { points };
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

/** What a shooter knows after these turns at a board, each a list of points. */
export const trackingAfter = (rules, board, turns) =>
  turns.reduce(
    ({ board: before, ...attacker }, points) => {
      const resolved = resolveShots(rules, before, points);
      return { board: resolved.board, ...attackerAfter(rules, attacker, resolved.record) };
    },
    { board, ...newAttacker(rules) },
  ).tracking;

/** Every legal layout of a small fleet. */
export function* everyLayout(rules, placed = []) {
  const kind = rules.fleet[placed.length];
  if (!kind) return yield placed;
  for (const candidate of candidatesFor(rules, kind).all) {
    if (placed.every((other) => !shipsTooClose(rules.spacing, candidate, other)))
      yield* everyLayout(rules, [...placed, candidate]);
  }
}

/** What the rule book says that each turn is told, worked out from the cells alone. */
export function toldByTheBook({ announce, fleet }, layout, turns) {
  const left = layout.map((ship) => new Set(ship.points.map(pointKey)));
  const kindAt = (index) => `${fleet[index].name} ${formKey(fleet[index])}`;
  const answers = turns.map((points) => {
    const shots = points.map((point) => {
      const index = left.findIndex((cells) => cells.delete(pointKey(point)));
      if (index < 0) return "";
      const sinks =
        announce === "nothing" ? left.every(({ size }) => size === 0) : left[index].size === 0;
      if (sinks) return `sunk ${kindAt(index)}`;
      return announce === "hits" ? `hit ${fleet[index].name}` : "hit";
    });
    return announce === "counts" ? shots.sort() : shots;
  });
  return JSON.stringify(answers);
}

export const isLegalFleet = (rules, placements) => !isRefusal(placeFleet(rules, placements));
