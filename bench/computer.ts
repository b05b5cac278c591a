// Times Admiral's slowest moves and the review, scores each level by the review's measures, and plays tables.

import { STRATEGIES } from "@/lib/ai/levels";
import { levelSide, playAmong } from "@/lib/ai/self-play";
import type { Strategy } from "@/lib/ai/situation";
import { sinkFleet } from "@/lib/ai/solo";
import { LEVELS, type Level } from "@/lib/protocol/levels";
import type { PlayedMove, Review } from "@/lib/protocol/review";
import type { Game, Shot } from "@/lib/rules";
import {
  boardWith,
  FOR_TWO,
  hasWon,
  PRESETS,
  type Rules,
  randomFleet,
  recordShip,
  recordShot,
  replay,
  SPACINGS,
  seatsIn,
  seededRandom,
} from "@/lib/rules";
import type { ReviewTask } from "@/lib/server/features/reviews/review-worker";
import { mean, quantile, report } from "./figures";

const GAMES = Number(process.argv[2] ?? 10);
const TABLES = 2_000;
const random = seededRandom(1);
const worker: { default(task: ReviewTask): Review } = await import(
  new URL("../dist/review-worker.js", import.meta.url).href
);

function hunt(strategy: Strategy, rules: Rules): Shot[] {
  return sinkFleet(strategy, rules, boardWith(rules, randomFleet(rules, random)), random);
}

function classicGame(level: Level): PlayedMove[] {
  const hunts = seatsIn(FOR_TWO).map(() =>
    hunt(STRATEGIES[level], PRESETS.classic).map(recordShot),
  );
  const turns = Math.min(...hunts.map((shots) => shots.length));
  return Array.from({ length: turns }, (_, turn) =>
    seatsIn(FOR_TWO).map((seat) => ({ seat, shots: hunts[seat]?.slice(turn, turn + 1) ?? [] })),
  ).flat();
}

function timedAdmiral(times: number[]): Strategy {
  return (situation) => {
    const started = performance.now();
    const points = STRATEGIES.admiral(situation, random);
    times.push(performance.now() - started);
    return points;
  };
}

function slowestMove(): number {
  const times: number[] = [];
  const fleet = [8, 7, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1].map((length, index) => ({
    name: `${index}`,
    length,
  }));
  for (const spacing of SPACINGS) {
    for (const announce of ["sinkings", "hits"] as const) {
      const largest = {
        ...PRESETS.classic,
        rows: 16,
        columns: 16,
        fleet,
        shots: 10,
        spacing,
        announce,
      };
      for (let game = 0; game < 3; game++) hunt(timedAdmiral(times), largest);
    }
  }
  return quantile(times, 1);
}

report("Admiral's slowest volley of 10, 12 ships on 16 by 16", slowestMove(), "ms");
for (const level of LEVELS.toReversed()) {
  const games = Array.from({ length: GAMES }, () => {
    const task = {
      rules: PRESETS.classic,
      moves: classicGame(level),
      fleets: seatsIn(FOR_TWO).map(() =>
        boardWith(PRESETS.classic, randomFleet(PRESETS.classic, random)).ships.map(recordShip),
      ),
      progress: new Float32Array(1),
      giveWay: new Uint8Array(1),
    };
    const started = performance.now();
    const players = worker.default(task)?.players ?? [];
    return { players, seconds: (performance.now() - started) / 1000 };
  });
  const players = games.flatMap((game) => game.players);
  const seconds = games.map((game) => game.seconds);
  report(`${level}: review time, median`, quantile(seconds, 0.5), "s", 2);
  report(`${level}: review time, worst`, quantile(seconds, 1), "s", 2);
  report(`${level}: shot quality`, 100 * mean(players.map((player) => player.quality ?? 0)), "%");
}

for (const preset of ["islands", "shapes", "blind-salvo"] as const) {
  const times: number[] = [];
  for (let game = 0; game < GAMES; game++) hunt(timedAdmiral(times), PRESETS[preset]);
  report(`Admiral's slowest move on ${preset}`, quantile(times, 1), "ms");
}

/** The share of tables that each seat wins. Seat 0 always fires first, so that any gain from it shows. */
async function winsAmong(levels: readonly Level[], rules: Rules): Promise<void> {
  const setup = { rules, seats: levels.length, first: 0, turnSeconds: null };
  const sides = levels.map((level) => levelSide(level, random));
  const games: Game[] = [];
  while (games.length < TABLES) games.push(replay(await playAmong(sides, setup)));
  for (const [seat, level] of levels.entries())
    report(
      `Table, seat ${seat}, ${level}: wins`,
      100 * mean(games.map((game) => Number(hasWon(game.outcome, seat)))),
      "%",
    );
  report(
    "Table: moves of each player",
    mean(games.flatMap((game) => game.players.map(({ moves }) => moves.length))),
    "moves",
  );
}

const QUICK_TABLE = { ...PRESETS.skirmish, again: true };
await winsAmong(["admiral", "admiral", "admiral", "admiral"], QUICK_TABLE);
await winsAmong(["cadet", "cadet", "cadet", "admiral"], QUICK_TABLE);
