import type { AimedMove } from "@/lib/ai/rivals";
import type { Side } from "@/lib/ai/self-play";
import type { Game, Random, Turn } from "@/lib/rules";
import { atSeat, decide, randomFleet, rivalOf, viewOf } from "@/lib/rules";
import type { ProgramFlags } from "./program";
import { Program } from "./program";
import { askForFleet, askForMove, knownBoardIn, legal, placed } from "./requests";

const NOBODY = { showsRematch: false, timeOffset: 0, players: [{}, {}] };

/** A program in a seat of a game for two. `locate` says where a fault happened, and what to do about it. */
export function programSide(
  flags: ProgramFlags,
  random: Random,
  locate: (turn: string) => [where: string, advice: string],
): Side & { close(): Promise<void> } {
  const program = new Program(flags);
  const failIn =
    (turn: string) =>
    (error: unknown): never => {
      const [where, advice] = locate(turn);
      throw placed(error, where, flags.program, advice);
    };
  async function fire(game: Game, { seat }: Turn): Promise<AimedMove> {
    const move = await askForMove(program, knownBoardIn(viewOf(game, NOBODY, seat), seat));
    legal(decide(game, { type: "fire", seat, move }, { now: 0, allPresent: true }));
    return { move, target: rivalOf(game, seat) };
  }
  return {
    place: async (rules) =>
      (await askForFleet(program, rules).catch(failIn("placing"))) ?? randomFleet(rules, random),
    fire: (game, turn) =>
      fire(game, turn).catch(failIn(`turn ${atSeat(game.players, turn.seat).moves.length + 1}`)),
    close: () => program.close(),
  };
}
