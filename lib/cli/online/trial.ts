import { randomUUID } from "node:crypto";
import { onExit } from "signal-exit";
import { isFailure } from "@/lib/protocol/errors";
import { latestBriefing } from "@/lib/protocol/programs";
import type { PresetName } from "@/lib/rules";
import { boardWith, fireInHunt, huntOf, PRESETS, randomFleet } from "@/lib/rules";
import {
  LADDER_FLEETS,
  MOST_HUNTS_IN_A_TRIAL,
  worstTurns,
} from "@/lib/server/features/ladder/protocol";
import type { LadderStanding, TrialAnswer } from "@/lib/server/features/ladder/schemas";
import { countOf, describeFigures, drawSpread } from "../arena/report";
import { figuresOf } from "../arena/scorecard";
import type { ProgramFlags } from "../programs/program";
import { Program } from "../programs/program";
import type { ShotsBody } from "../programs/requests";
import { askForMove, bodyOf, illegalShot, KnownBoard, legal, placed } from "../programs/requests";
import { progressOf } from "../progress";
import { orStop, Site } from "./site";

export interface TrialFlags extends ProgramFlags {
  readonly rules: PresetName;
  readonly games: number;
  readonly json?: boolean;
}

interface Results {
  readonly turns: number[];
  readonly shots: number[];
  thinkingMs: number;
}

/** Hunts a site's fleets a hundred at a time, and prints the bot's place on its ladder. */
export async function trial(origin: string, flags: TrialFlags): Promise<void> {
  const { rules, games } = flags;
  const { site, bot } = await Site.asBot(origin);
  const program = new Program(flags);
  const results: Results = { turns: [], shots: [], thinkingMs: 0 };
  const countGame = progressOf(flags.program, games);
  try {
    await checkThatItRuns(program, flags);
    while (results.turns.length < games) {
      const hunts = Math.min(games - results.turns.length, MOST_HUNTS_IN_A_TRIAL);
      const begun = orStop(
        await site.call<TrialAnswer>("POST", "/trials", { rules, hunts, commandId: randomUUID() }),
      );
      await playOut(site, begun, program, flags, results, countGame);
    }
  } finally {
    await program.close();
  }

  const { standings } = orStop(
    await site.call<{ standings: LadderStanding[] }>("GET", `/ladder?rules=${rules}`),
  );
  const standing = standings.find(({ handle }) => handle === bot.handle);
  if (flags.json) return console.log(JSON.stringify({ ...figuresOf(results), standing }));
  console.log(
    `${describeFigures(`${bot.name}, ${countOf(games, "game")}`, figuresOf(results))}\n\n${drawSpread(results.turns)}\n`,
  );
  console.log(`${describeStanding(standing)}\n${origin}/bots?rules=${rules}`);
}

/** A hunt counts once it is begun, so a mistyped command should begin none. */
async function checkThatItRuns(program: Program, flags: TrialFlags): Promise<void> {
  const rules = PRESETS[flags.rules];
  const hunt = huntOf(rules, boardWith(rules, randomFleet(rules, Math.random)));
  try {
    legal(fireInHunt(hunt, await askForMove(program, new KnownBoard(rules, latestBriefing(hunt)))));
  } catch (error) {
    throw placed(
      error,
      "Asked for a first shot before the trial",
      flags.program,
      "No hunt was begun.",
    );
  }
}

async function playOut(
  site: Site,
  begun: TrialAnswer,
  program: Program,
  flags: TrialFlags,
  results: Results,
  countGame: () => void,
): Promise<void> {
  const { id, rules } = begun;
  const first = results.turns.length;
  const boards = begun.hunts.map((briefing) => briefing && new KnownBoard(rules, briefing));
  const cost = (): string =>
    `Hunts left unfinished, which count as ${worstTurns(rules)} turns each: ${boards.filter(Boolean).length}.`;
  const stopWarning = onExit((_, signal) => void (signal && console.error(cost())));
  const failure = (error: unknown, hunt: number, round: number): unknown =>
    placed(
      error,
      `Game ${first + hunt + 1}, turn ${round}`,
      flags.program,
      `${cost()} To replay the fault, send it this line:\n${boards[hunt]?.request}`,
    );
  for (let round = 1; boards.some(Boolean); round++) {
    const moves: (ShotsBody | null)[] = [];
    const started = performance.now();
    try {
      for (const board of boards) moves.push(board && bodyOf(await askForMove(program, board)));
    } catch (error) {
      throw failure(error, moves.length, round);
    }
    results.thinkingMs += performance.now() - started;
    const answer = await site.call<TrialAnswer>("POST", `/trials/${id}/rounds`, { round, moves });
    const atFault = isFailure(answer) && /^moves\[(\d+)/.exec(answer.error.field ?? "");
    if (atFault) throw failure(illegalShot(answer.error.message), Number(atFault[1]), round);
    for (const [hunt, briefing] of orStop(answer).hunts.entries()) {
      if (!briefing) continue;
      boards[hunt]?.learn(briefing);
      results.turns[first + hunt] = round;
      results.shots[first + hunt] = (results.shots[first + hunt] ?? 0) + briefing.shots.length;
      if (briefing.shotsDue > 0) continue;
      boards[hunt] = null;
      countGame();
    }
  }
  stopWarning();
}

function describeStanding(standing: LadderStanding | undefined): string {
  if (!standing) return "It is not among the bots that the ladder shows.";
  const { rank, fleets, mean } = standing;
  const figures = `${mean.toFixed(2)} turns over its last ${countOf(fleets, "fleet")}`;
  return rank
    ? `On the ladder it has rank ${rank}, with ${figures}.`
    : `On the ladder it has ${figures}, and gets a rank at ${LADDER_FLEETS.ranked}.`;
}
