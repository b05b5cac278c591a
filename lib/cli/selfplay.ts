import { hideFleet, PLAYERS } from "@/lib/ai/levels";
import { LEVEL_HANDLES, type Level } from "@/lib/protocol/levels";
import {
  accepted,
  apply,
  atSeat,
  attackerAt,
  boardAt,
  type Command,
  createGame,
  decide,
  type Game,
  type GameEvent,
  isArmed,
  type MoveRecord,
  moveAsTold,
  type Rules,
  recordTurn,
  rivalOf,
  type Seat,
  type ShotRecord,
  seatsIn,
  seededRandom,
  shotsIn,
} from "@/lib/rules";
import { drawBoards, LEGEND, paint } from "./board-text";

export interface SelfplayFlags {
  readonly rules: Rules;
  readonly levels: readonly Level[];
  readonly seed: number;
}

export function selfplay({ rules, levels, seed }: SelfplayFlags): void {
  const random = seededRandom(seed);
  const levelAt = (seat: Seat): Level => atSeat(levels, seat);
  const nameOf = (seat: Seat): string => `Player ${seat + 1} (${LEVEL_HANDLES[levelAt(seat)]})`;
  let game = createGame({ rules, first: 0, turnSeconds: null });

  function run(command: Command): GameEvent {
    const event = accepted(decide(game, command, { now: 0, allPresent: true }));
    game = apply(game, event);
    return event;
  }
  const boards = (shown: Game): string =>
    drawBoards(
      rules,
      seatsIn(game).map((seat) => [nameOf(seat), boardAt(shown, seat)]),
    );

  run({ type: "join" });
  for (const seat of seatsIn(game))
    run({ type: "place", seat, placements: hideFleet(levelAt(seat), rules, random) });
  console.log(`Seed ${seed}\n\n${boards(game)}\n`);

  const movers: Seat[] = [];
  while (game.turn) {
    const { seat, shots } = game.turn;
    const situation = { rules, ...attackerAt(game, seat), shots };
    const move = run({
      type: "fire",
      seat,
      move: PLAYERS[levelAt(seat)](situation, random),
    });
    if (move.type !== "fired") break;
    movers.push(seat);
    if (move.weapon) console.log(`${nameOf(seat)} ${describeWeapon(move)}`);
    const told = moveAsTold(rules, move);
    if (told.sunk && told.shots.length > 0)
      console.log(`${nameOf(seat)} ${describeCount(rules, told)}`);
    else
      for (const shot of told.shots)
        console.log(`${nameOf(seat)} fires at ${shot.cell}: ${describe(shot)}`);
  }

  const winner = game.outcome?.winner ?? 0;
  const shots = shotsIn(attackerAt(game, winner).tracking).length;
  const turns = movers.filter((seat) => seat === winner).length;
  console.log(`\n${boards(game)}\n${LEGEND}\n`);
  console.log(
    `${nameOf(rivalOf(game, winner))} lost. ${nameOf(winner)} won in ${shots} shots${isArmed(rules) ? ` and ${turns} turns` : ""}.`,
  );
}

function describe({ result, ship }: ShotRecord): string {
  return result === "miss" ? result : paint("red", ship ? `${result} ${ship}` : result);
}

function describeCount(rules: Rules, move: MoveRecord): string {
  const { cells, hits, sunk } = recordTurn(rules, move);
  const tally = [
    `${hits} ${hits === 1 ? "hit" : "hits"}`,
    ...sunk.map((ship) => `sunk ${ship}`),
  ].join(", ");
  return `fires at ${cells.join(" ")}: ${hits > 0 ? paint("red", tally) : tally}`;
}

function describeWeapon({ weapon, cell, direction, sightings = [] }: MoveRecord): string {
  if (weapon === "bomb") return `drops a bomb on ${cell}`;
  if (weapon === "torpedo") return `launches a torpedo ${direction} from ${cell}`;
  const seen = sightings.flatMap((each) => (each.ship ? each.cell : []));
  return `sweeps the radar around ${cell}: ${seen.length > 0 ? `ships at ${seen.join(" ")}` : "no ship"}`;
}
