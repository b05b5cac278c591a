import { hideFleet, PLAYERS } from "@/lib/ai/levels";
import { LEVEL_HANDLES, type Level } from "@/lib/protocol/levels";
import {
  accepted,
  apply,
  boardAt,
  type Command,
  createGame,
  decide,
  type Game,
  type GameEvent,
  isArmed,
  type MoveRecord,
  otherSeat,
  type Pair,
  type Rules,
  SEATS,
  type Seat,
  type ShotRecord,
  seededRandom,
  shotsIn,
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

  function run(command: Command): GameEvent {
    const event = accepted(decide(game, command, { now: 0, bothPresent: true }));
    game = apply(game, event);
    return event;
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

  const turns: [number, number] = [0, 0];
  while (game.turn) {
    const { seat, shots } = game.turn;
    const { tracking, weapons } = game.players[seat];
    const move = run({
      type: "fire",
      seat,
      move: PLAYERS[levels[seat]]({ rules, tracking, weapons, shots }, random),
    });
    if (move.type !== "fired") break;
    turns[seat]++;
    if (move.weapon) console.log(`${nameOf(seat)} ${describeWeapon(move)}`);
    for (const shot of move.shots) {
      console.log(`${nameOf(seat)} fires at ${shot.cell}: ${describe(shot)}`);
    }
  }

  const winner = game.outcome?.winner ?? 0;
  const shots = shotsIn(game.players[winner].tracking).length;
  console.log(`\n${boards(game)}\n${LEGEND}\n`);
  console.log(
    `${nameOf(otherSeat(winner))} lost. ${nameOf(winner)} won in ${shots} shots${isArmed(rules) ? ` and ${turns[winner]} turns` : ""}.`,
  );
}

function describe({ result, ship }: ShotRecord): string {
  return result === "miss" ? result : paint("red", ship ? `${result} ${ship}` : result);
}

function describeWeapon({ weapon, cell, direction, sightings = [] }: MoveRecord): string {
  if (weapon === "bomb") return `drops a bomb on ${cell}`;
  if (weapon === "torpedo") return `launches a torpedo ${direction} from ${cell}`;
  const seen = sightings.flatMap((each) => (each.ship ? each.cell : []));
  return `sweeps the radar around ${cell}: ${seen.length > 0 ? `ships at ${seen.join(" ")}` : "no ship"}`;
}
