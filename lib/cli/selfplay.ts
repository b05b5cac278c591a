import type { Side } from "@/lib/ai/self-play";
import { levelSide, playAmong } from "@/lib/ai/self-play";
import type { Level } from "@/lib/protocol/levels";
import { atSeat, type Rules, replay, type Seat, seatingTerms, seededRandom } from "@/lib/rules";
import { whatWouldTell } from "./arena/report";
import type { Contestant } from "./contestant";
import { nameOf } from "./contestant";
import { saveGame } from "./game-files";
import { printGame } from "./game-text";
import { programSide } from "./programs/program-side";
import { progressOf } from "./progress";
import { FEWEST_TO_JUDGE, marginOf, summarise } from "./statistics";

export interface SelfplayFlags {
  readonly rules: Rules;
  readonly levels: readonly Level[];
  readonly program?: string;
  readonly against?: Contestant;
  readonly games: number;
  readonly seed: number;
  readonly timeout: number;
  readonly save?: string;
}

export async function selfplay(flags: SelfplayFlags): Promise<void> {
  const {
    rules,
    levels,
    program,
    against = { level: "captain" },
    games,
    seed,
    timeout,
    save,
  } = flags;
  const contestants: Contestant[] = program
    ? [{ program }, against]
    : levels.map((level) => ({ level }));
  const nameAt = (seat: Seat): string =>
    `Player ${seat + 1} (${nameOf(atSeat(contestants, seat))})`;
  const random = seededRandom(seed);
  const winners: (Seat | null)[] = [];
  const locate = (turn: string): [string, string] => [
    `Game ${winners.length + 1}, ${turn}`,
    `To replay it, add: --seed ${seed}`,
  ];
  const sides = contestants.map((each): Side & { close?(): Promise<void> } =>
    "level" in each
      ? levelSide(each.level, random)
      : programSide({ ...each, timeout }, random, locate),
  );
  const countGame = progressOf("selfplay", games);
  try {
    while (winners.length < games) {
      const setup = {
        rules,
        first: winners.length % sides.length,
        turnSeconds: null,
        ...seatingTerms(sides.length),
      };
      const log = await playAmong(sides, setup);
      winners.push(replay(log).outcome?.winner ?? null);
      countGame();
      if (save) saveGame(save, `seed-${seed}-selfplay-${winners.length}`, log, contestants);
      if (games === 1) printGame(seed, log, nameAt);
    }
  } finally {
    await Promise.all(sides.map((side) => side.close?.()));
  }
  if (games > 1) printWins(seed, winners, sides.length, nameAt);
}

function printWins(
  seed: number,
  winners: readonly (Seat | null)[],
  seats: number,
  nameAt: (seat: Seat) => string,
): void {
  console.log(`${winners.length} games, seed ${seed}, each player firing first in turn`);
  for (let seat = 0; seat < seats; seat++) {
    const wins = winners.filter((winner) => winner === seat).length;
    console.log(`${nameAt(seat)} won ${wins}, or ${((100 * wins) / winners.length).toFixed(1)}%.`);
  }
  if (seats > 2 || winners.length < FEWEST_TO_JUDGE) return;
  const lead = summarise(winners.map((winner) => (winner === 0 ? 50 : -50)));
  const margin = marginOf(lead);
  const [low, high] = [
    Math.max(50 + lead.mean - margin, 0),
    Math.min(50 + lead.mean + margin, 100),
  ];
  const interval = `the 95% interval of Player 1's wins is ${low.toFixed(1)}% to ${high.toFixed(1)}%`;
  console.log(
    Math.abs(lead.mean) > margin
      ? `The difference is real: ${interval}.`
      : `This could be luck: ${interval}, and ${whatWouldTell(lead)}.`,
  );
}
