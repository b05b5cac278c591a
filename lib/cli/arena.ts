import { GAMES_REMEMBERED, learnPrior } from "@/lib/ai/habits";
import { PLAYERS } from "@/lib/ai/levels";
import { namedPrior, type PriorName } from "@/lib/ai/priors";
import type { ComputerPlayer } from "@/lib/ai/situation";
import { huntDown } from "@/lib/ai/solo";
import { LEVEL_HANDLES, type Level } from "@/lib/protocol/levels";
import { boardWith, type Rules, randomFleet, type ShipPosition, seededRandom } from "@/lib/rules";
import { readLayouts } from "./layouts-file";

export interface ArenaFlags {
  readonly level: Level;
  readonly rules: Rules;
  readonly games: number;
  readonly layouts?: string;
  readonly prior: PriorName;
  readonly learn?: boolean;
  readonly seed: number;
  readonly json?: boolean;
}

const PROGRESS_MS = 200;

export function arena({ level, rules, seed, json, ...flags }: ArenaFlags): void {
  const layouts = flags.layouts === undefined ? null : readLayouts(flags.layouts, rules);
  const games = layouts?.length ?? flags.games;
  // Layouts have their own numbers, so that one seed gives every level the same ones.
  const [layoutRandom, random] = [seededRandom(seed), seededRandom(~seed)];
  const showProgress = progressBar(games);
  const thinking = { ms: 0, moves: 0 };

  const base = namedPrior(flags.prior, rules);
  let prior = base;
  let seen: (readonly ShipPosition[])[] = [];

  const timed: ComputerPlayer = (situation) => {
    const started = performance.now();
    const move = PLAYERS[level]({ ...situation, prior }, random);
    thinking.ms += performance.now() - started;
    thinking.moves++;
    return move;
  };

  const hunts = Array.from({ length: games }, (_, game) => {
    const layout = layouts?.[game] ?? randomFleet(rules, layoutRandom);
    const { shots, turns } = huntDown(timed, rules, boardWith(rules, layout), random);
    if (flags.learn) {
      seen = [...seen, layout].slice(-GAMES_REMEMBERED);
      prior = learnPrior(rules, base, seen);
    }
    showProgress(game + 1);
    return { shots: shots.length, turns };
  });

  const inTurns = summarise(hunts.map(({ turns }) => turns));
  const figures: Figures = {
    ...summarise(hunts.map(({ shots }) => shots)),
    msPerMove: round(thinking.ms / thinking.moves),
    meanTurns: inTurns.mean,
    turnsStandardError: inTurns.standardError,
  };
  console.log(json ? JSON.stringify(figures) : report(level, seed, figures));
}

interface Summary {
  readonly games: number;
  readonly mean: number;
  readonly standardError: number;
  readonly median: number;
  readonly p95: number;
}

interface Figures extends Summary {
  readonly msPerMove: number;
  readonly meanTurns: number;
  readonly turnsStandardError: number;
}

function summarise(shots: readonly number[]): Summary {
  const games = shots.length;
  const sorted = shots.toSorted((a, b) => a - b);
  const quantile = (share: number): number => sorted[Math.ceil(share * games) - 1] ?? 0;
  const mean = shots.reduce((sum, each) => sum + each, 0) / games;
  const variance =
    shots.reduce((sum, each) => sum + (each - mean) ** 2, 0) / Math.max(games - 1, 1);
  const standardError = round(Math.sqrt(variance / games));
  return { games, mean: round(mean), standardError, median: quantile(0.5), p95: quantile(0.95) };
}

function report(level: Level, seed: number, figures: Figures): string {
  const { games, mean, standardError, median, p95, msPerMove, meanTurns, turnsStandardError } =
    figures;
  return [
    `${LEVEL_HANDLES[level]}, ${games} ${games === 1 ? "game" : "games"}, seed ${seed}`,
    `Mean shots   ${mean.toFixed(2)} ± ${standardError.toFixed(2)}`,
    `Median       ${median}`,
    `p95          ${p95}`,
    `Mean turns   ${meanTurns.toFixed(2)} ± ${turnsStandardError.toFixed(2)}`,
    `ms a move    ${msPerMove.toFixed(3)}`,
  ].join("\n");
}

/** Written to a terminal only, and wiped at the end. */
function progressBar(total: number): (done: number) => void {
  let drawnAt = 0;
  return (done) => {
    if (!process.stderr.isTTY || (done < total && performance.now() - drawnAt < PROGRESS_MS))
      return;
    drawnAt = performance.now();
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    if (done < total) process.stderr.write(`${done} of ${total} games`);
  };
}

function round(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}
