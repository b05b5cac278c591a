import { hideFleet, STRATEGIES } from "@/lib/ai/levels";
import { LEVEL_HANDLES, type Level } from "@/lib/protocol/levels";
import {
  accepted,
  apply,
  boardAt,
  type Command,
  createGame,
  decide,
  type Game,
  otherSeat,
  type Pair,
  type Rules,
  SEATS,
  type Seat,
  type ShotRecord,
  seededRandom,
} from "@/lib/rules";
import { drawBoards, LEGEND, paint } from "./board-text";

export interface SelfplayFlags {
  readonly rules: Rules;
  readonly levels: Pair<Level>;
  readonly seed: number;
}

export function selfplay({ rules, levels, seed }: SelfplayFlags): void {
  const random = seededRandom(seed);
  const nameOf = (seat: Seat): string => `Player ${seat + 1} (${LEVEL_HANDLES[levels[seat]]})`;
  let game = createGame({ rules, first: 0, turnSeconds: null });

  function run(command: Command): readonly ShotRecord[] {
    const event = accepted(decide(game, command, { now: 0, bothPresent: true }));
    game = apply(game, event);
    return event.type === "fired" ? event.shots : [];
  }
  const boards = (shown: Game): string =>
    drawBoards(
      rules,
      SEATS.map((seat) => [nameOf(seat), boardAt(shown, seat)]),
    );

  run({ type: "join" });
  for (const seat of SEATS)
    run({ type: "place", seat, placements: hideFleet(levels[seat], rules, random) });
  console.log(`Seed ${seed}\n\n${boards(game)}\n`);

  while (game.turn) {
    const { seat, shots } = game.turn;
    const points = STRATEGIES[levels[seat]](
      { rules, tracking: game.players[seat].tracking, shots },
      random,
    );
    for (const shot of run({ type: "fire", seat, points })) {
      console.log(`${nameOf(seat)} fires at ${shot.cell}: ${describe(shot)}`);
    }
  }

  const winner = game.outcome?.winner ?? 0;
  const shots = game.players[winner].tracking.length;
  console.log(`\n${boards(game)}\n${LEGEND}\n`);
  console.log(`${nameOf(otherSeat(winner))} lost. ${nameOf(winner)} won in ${shots} shots.`);
}

function describe({ result, ship }: ShotRecord): string {
  return result === "miss" ? result : paint("red", ship ? `${result} ${ship}` : result);
}
