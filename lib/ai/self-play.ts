import type { Level } from "@/lib/protocol/levels";
import type { Command, Game, GameEvent, Placement, Random, Rules, Setup, Turn } from "@/lib/rules";
import { accepted, apply, atSeat, createGame, decide } from "@/lib/rules";
import { hideFleet } from "./levels";
import type { AimedMove } from "./rivals";
import { playTurn, tableTurnOf } from "./rivals";

const MOMENT = { now: 0, allPresent: true };

/** Whoever plays one seat. What it gives must be legal. */
export interface Side {
  place(rules: Rules): Promise<readonly Placement[]>;
  fire(game: Game, turn: Turn): Promise<AimedMove>;
}

export function levelSide(level: Level, random: Random): Side {
  return {
    place: async (rules) => hideFleet(level, rules, random),
    fire: async (game, turn) => playTurn(level, tableTurnOf(game, turn), undefined, random),
  };
}

/** Plays a whole game between these sides, one for each seat, and gives its log. */
export async function playAmong(sides: readonly Side[], setup: Setup): Promise<GameEvent[]> {
  const log: GameEvent[] = [{ type: "created", ...setup }];
  let game = createGame(setup);
  function run(command: Command): void {
    const event = accepted(decide(game, command, MOMENT));
    log.push(event);
    game = apply(game, event);
  }
  while (!game.full) run({ type: "join" });
  for (const [seat, side] of sides.entries())
    run({ type: "place", seat, placements: await side.place(setup.rules) });
  while (game.turn) {
    const { seat } = game.turn;
    run({ type: "fire", seat, ...(await atSeat(sides, seat).fire(game, game.turn)) });
  }
  return log;
}
