import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GAMES_REMEMBERED, learnPrior } from "@/lib/ai/habits";
import { PLAYERS } from "@/lib/ai/levels";
import type { PriorName } from "@/lib/ai/priors";
import { namedPrior } from "@/lib/ai/priors";
import type { ComputerPlayer } from "@/lib/ai/situation";
import { playHunt } from "@/lib/ai/solo";
import type { Level } from "@/lib/protocol/levels";
import { LEVEL_HANDLES } from "@/lib/protocol/levels";
import { latestBriefing } from "@/lib/protocol/programs";
import type { Hunt, Rules, ShipPosition } from "@/lib/rules";
import {
  boardOf,
  boardWith,
  fireInHunt,
  huntOf,
  randomFleet,
  seededRandom,
  shotsDue,
} from "@/lib/rules";
import type { ProgramFlags } from "../programs/program";
import { Program } from "../programs/program";
import { askForMove, KnownBoard, legal, placed } from "../programs/requests";
import { progressOf } from "../progress";
import type { Scorecard } from "./scorecard";

/** The fleets of a run, which every player meets in the same order. */
export interface Course {
  readonly rules: Rules;
  readonly seed: number;
  readonly games: number;
  readonly layouts: readonly (readonly ShipPosition[])[] | null;
  /** The one game that counts, from 1. */
  readonly only?: number;
}

export interface LevelFlags {
  readonly prior: PriorName;
  readonly learn?: boolean;
}

/** Gives the function that draws the next fleet. They have their own random numbers, so no player changes them. */
function fleetsOf({ rules, seed, layouts }: Course): () => readonly ShipPosition[] {
  const random = seededRandom(seed);
  let drawn = 0;
  return () => layouts?.[drawn++] ?? randomFleet(rules, random);
}

function recorderFor(
  { games, only }: Course,
  name: string,
  card: Scorecard,
): (game: number, hunt: Hunt) => void {
  const countGame = progressOf(name, games);
  return (game, hunt) => {
    if (only === undefined) countGame();
    if (game === (only ?? game)) card.record(only ? 0 : game - 1, { game, hunt });
    else card.thinkingMs = 0;
  };
}

export function runLevel(level: Level, course: Course, flags: LevelFlags, card: Scorecard): void {
  const { rules, seed } = course;
  const [nextFleet, random] = [fleetsOf(course), seededRandom(~seed)];
  const record = recorderFor(course, LEVEL_HANDLES[level], card);
  const base = namedPrior(flags.prior, rules);
  let prior = base;
  let seen: (readonly ShipPosition[])[] = [];
  const timed: ComputerPlayer = (situation) => {
    const started = performance.now();
    const move = PLAYERS[level]({ ...situation, prior }, random);
    card.thinkingMs += performance.now() - started;
    return move;
  };
  for (let game = 1; game <= (course.only ?? course.games); game++) {
    const layout = nextFleet();
    record(game, playHunt(timed, rules, boardWith(rules, layout), random));
    if (!flags.learn) continue;
    seen = [...seen, layout].slice(-GAMES_REMEMBERED);
    prior = learnPrior(rules, base, seen);
  }
}

const BATCHES = 8;
const BATCH_SIZE = { min: 5, max: 1_000 };

/** A program with unseeded random numbers will not play the same game again, and a line is too long to print. */
function keepLastRequest({ lastRequest }: Program): string {
  const path = join(mkdtempSync(join(tmpdir(), "battleship-")), "request.json");
  writeFileSync(path, `${lastRequest}\n`);
  return `The last line that it was sent is in ${path}`;
}

/**
 * Each batch of games gets a new process. The batches do not depend on `jobs`, so a program with
 * a seeded generator plays the same games however many run at once, and `only` can play one again.
 */
export async function runProgram(
  flags: ProgramFlags & { readonly jobs: number },
  course: Course,
  card: Scorecard,
): Promise<void> {
  const { rules, seed, games, only } = course;
  const size = Math.min(Math.max(Math.ceil(games / BATCHES), BATCH_SIZE.min), BATCH_SIZE.max);
  const nextFleet = fleetsOf(course);
  const record = recorderFor(course, flags.program, card);
  const closing: Promise<void>[] = [];
  let drawn = 0;
  // The earliest fault is the one that is told, whichever process met its own first.
  let failure = null as { readonly game: number; readonly error: unknown } | null;

  async function playBatch(
    first: number,
    fleets: readonly (readonly ShipPosition[])[],
  ): Promise<void> {
    const program = new Program(flags);
    let [game, hunt] = [first, huntOf(rules, boardOf([]))];
    try {
      for (const fleet of fleets) {
        hunt = huntOf(rules, boardWith(rules, fleet));
        const board = new KnownBoard(rules, latestBriefing(hunt));
        while (shotsDue(hunt) > 0) {
          if (failure && failure.game < game) return;
          const started = performance.now();
          const move = await askForMove(program, board);
          card.thinkingMs += performance.now() - started;
          hunt = legal(fireInHunt(hunt, move));
          board.learn(latestBriefing(hunt));
        }
        record(game++, hunt);
      }
    } catch (error) {
      if (failure && failure.game < game) return;
      const advice = `${keepLastRequest(program)}\nTo replay that game, run the same command and add: --seed ${seed} --only ${game}`;
      failure = {
        game,
        error: placed(error, `Game ${game}, turn ${hunt.moves.length + 1}`, flags.program, advice),
      };
    } finally {
      closing.push(program.close());
    }
  }

  async function work(): Promise<void> {
    const last = only ?? games;
    while (drawn < last && !failure) {
      const first = drawn + 1;
      const fleets = Array.from({ length: Math.min(size, last - drawn) }, nextFleet);
      drawn += fleets.length;
      if (!only || drawn === only) await playBatch(first, fleets);
    }
  }

  await Promise.all(Array.from({ length: flags.jobs }, work));
  await Promise.all(closing);
  if (failure) throw failure.error;
}
