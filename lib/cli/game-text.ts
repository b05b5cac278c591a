import type { GameEvent, Outcome } from "@/lib/rules";
import {
  atSeat,
  boardAt,
  type Game,
  isArmed,
  type MoveRecord,
  moveAsTold,
  type Rules,
  recordTurn,
  replay,
  rivalOf,
  type Seat,
  type ShotRecord,
  seatsIn,
} from "@/lib/rules";
import { drawBoards, LEGEND, paint } from "./board-text";

export function printGame(
  seed: number,
  log: readonly GameEvent[],
  nameOf: (seat: Seat) => string,
): void {
  const game = replay(log);
  const { rules } = game;
  const boards = (shown: Game): string =>
    drawBoards(
      rules,
      seatsIn(game).map((seat) => [nameOf(seat), boardAt(shown, seat)]),
    );
  console.log(`Seed ${seed}\n\n${boards(replay(log.filter(({ type }) => type !== "fired")))}\n`);

  for (const move of log.filter((event) => event.type === "fired")) {
    const shooter = nameOf(move.seat);
    if (move.target !== undefined) console.log(`${shooter} turns to ${nameOf(move.target)}`);
    if (move.weapon) console.log(`${shooter} ${describeWeapon(move)}`);
    const told = moveAsTold(rules, move);
    if (told.sunk && told.shots.length > 0) console.log(`${shooter} ${describeCount(rules, told)}`);
    else
      for (const shot of told.shots)
        console.log(`${shooter} fires at ${shot.cell}: ${describe(shot)}`);
  }
  console.log(`\n${boards(game)}\n${LEGEND}\n\n${describeResult(game, nameOf)}`);
}

function describeResult(game: Game, nameOf: (seat: Seat) => string): string {
  const { winner, places, points } = game.outcome as Outcome;
  if (places) {
    const lines = places.map(
      (place, seat) => `${place}. ${nameOf(seat)}, ${points?.[seat]} points`,
    );
    return lines.sort().join("\n");
  }
  const seat = winner ?? 0;
  const { moves } = atSeat(game.players, seat);
  const turns = isArmed(game.rules) ? ` and ${moves.length} turns` : "";
  return `${nameOf(rivalOf(game, seat))} lost. ${nameOf(seat)} won in ${moves.flatMap((move) => move.shots).length} shots${turns}.`;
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
