import type { Level } from "@/lib/protocol/levels";
import type { Rules } from "@/lib/rules";
import { logOfHunt, modeOf } from "@/lib/rules";
import { StartError } from "@/lib/server/platform/start-error";
import { LEGEND } from "../board-text";
import type { Contestant } from "../contestant";
import { nameOf } from "../contestant";
import { saveGame } from "../game-files";
import { readLayouts } from "../layouts-file";
import { summarise } from "../statistics";
import type { Course, LevelFlags } from "./hunters";
import { runLevel, runProgram } from "./hunters";
import {
  countOf,
  describeDifference,
  describeFigures,
  describeMisses,
  drawHunt,
  drawSpread,
} from "./report";
import { figuresOf, Scorecard } from "./scorecard";

export interface ArenaFlags extends LevelFlags {
  readonly level?: Level;
  readonly program?: string;
  readonly against?: Contestant;
  readonly rules: Rules;
  readonly games: number;
  readonly layouts?: string;
  readonly seed: number;
  readonly jobs: number;
  readonly timeout: number;
  readonly only?: number;
  readonly worst?: number;
  readonly save?: string;
  readonly json?: boolean;
}

const SAVED_BY_DEFAULT = 3;
/** With no rival, a program's misses are set beside Admiral's on this many fleets, or fewer where it thinks longer. */
const REFERENCE_GAMES = { usual: 200, slow: 20 };

export async function arena(player: Contestant, flags: ArenaFlags): Promise<void> {
  const { rules, seed, against, only, save, json } = flags;
  const layouts = flags.layouts === undefined ? null : readLayouts(flags.layouts, rules);
  const course: Course = { rules, seed, layouts, only, games: layouts?.length ?? flags.games };
  if (only && only > course.games)
    throw new StartError(`There is no game ${only} in a run of ${course.games}.`);
  const card = await measure(
    player,
    course,
    flags,
    flags.worst ?? (only || save ? SAVED_BY_DEFAULT : 0),
  );
  const rival = against && { name: nameOf(against), card: await measure(against, course, flags) };
  const difference =
    rival && summarise(card.turns.map((turns, game) => turns - (rival.card.turns[game] ?? 0)));
  const paths = card.worst.flatMap(({ game, hunt }) =>
    save ? saveGame(save, `seed-${seed}-game-${game}`, logOfHunt(hunt), [player, null]) : [],
  );
  if (json) {
    const { mean, standardError } = difference ?? {};
    return console.log(
      JSON.stringify({ ...figuresOf(card), difference: difference && { mean, standardError } }),
    );
  }

  const name = nameOf(player);
  const reference = rival ?? ("program" in player && (await admiralOn(course, flags)));
  const parts = [
    describeFigures(
      `${name}, ${countOf(card.turns.length, "game")}, seed ${seed}`,
      figuresOf(card),
    ),
    !only && drawSpread(card.turns),
    ...card.worst.map(drawHunt),
    card.worst.length > 0 && LEGEND,
    paths.map((path) => `Saved ${path}`).join("\n"),
    rival && describeFigures(`${rival.name}, on the same fleets`, figuresOf(rival.card)),
    reference &&
      describeMisses(
        { name, misses: card.misses },
        { name: reference.name, misses: reference.card.misses },
      ),
    !only && rival && difference && describeDifference(name, rival.name, difference),
  ];
  console.log(parts.filter(Boolean).join("\n\n"));
}

async function measure(
  contestant: Contestant,
  course: Course,
  flags: ArenaFlags,
  worstKept = 0,
): Promise<Scorecard> {
  const card = new Scorecard(worstKept);
  if ("level" in contestant) runLevel(contestant.level, course, flags, card);
  else await runProgram({ ...flags, ...contestant }, course, card);
  return card;
}

async function admiralOn(
  course: Course,
  flags: ArenaFlags,
): Promise<{ name: string; card: Scorecard } | null> {
  if (course.only) return null;
  const { rules } = course;
  const isSlow = modeOf(rules) === "custom" || rules.announce === "counts";
  const games = Math.min(course.games, REFERENCE_GAMES[isSlow ? "slow" : "usual"]);
  const card = await measure({ level: "admiral" }, { ...course, games }, flags);
  return { name: `Admiral, in ${countOf(games, "game")}`, card };
}
