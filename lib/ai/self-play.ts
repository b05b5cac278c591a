import type { Level } from "@/lib/protocol/levels";
import type { Command, GameEvent, Random, Setup } from "@/lib/rules";
import { accepted, apply, atSeat, createGame, decide } from "@/lib/rules";
import { hideFleet } from "./levels";
import { playTurn, tableTurnOf } from "./rivals";

const MOMENT = { now: 0, allPresent: true };

/** Plays a whole game between these levels, one for each seat, and gives its log. */
export function playAmong(levels: readonly Level[], setup: Setup, random: Random): GameEvent[] {
  const log: GameEvent[] = [{ type: "created", ...setup }];
  let game = createGame(setup);
  function run(command: Command): void {
    const event = accepted(decide(game, command, MOMENT));
    log.push(event);
    game = apply(game, event);
  }

  while (!game.full) run({ type: "join" });
  for (const [seat, level] of levels.entries())
    run({ type: "place", seat, placements: hideFleet(level, setup.rules, random) });
  while (game.turn) {
    const { seat } = game.turn;
    run({
      type: "fire",
      seat,
      ...playTurn(atSeat(levels, seat), tableTurnOf(game, game.turn), undefined, random),
    });
  }
  return log;
}
