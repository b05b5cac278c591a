import { pointOf } from "../1-sea/cell";
import { mapSeats, type Pair, type Seat, withSeat } from "../2-setup/seat";
import { type Board, boardOf, receiveShot } from "../3-fleet/board";
import { readShip } from "../4-shots/records";
import type { Fired, GameEvent, Setup } from "./events";
import { OPENING, type Progress, progressMade } from "./progress";
import { type Attacker, attackerAfter, newAttacker } from "./resolve-move";

export interface Player extends Attacker {
  /** Null until the player has placed a fleet. */
  readonly board: Board | null;
}

/** The whole truth about a game, both fleets included. Only its views may leave the server. */
export interface Game extends Setup, Progress {
  /** How many events the log holds. */
  readonly version: number;
  /** Whether the second seat has been taken. */
  readonly full: boolean;
  readonly players: Pair<Player>;
}

/** The game after its first event. */
export function createGame({ rules, first, turnSeconds }: Setup): Game {
  const newcomer: Player = { board: null, ...newAttacker(rules) };
  const players: Pair<Player> = [newcomer, newcomer];
  return { rules, first, turnSeconds, ...OPENING, version: 1, full: false, players };
}

export function apply(game: Game, event: GameEvent): Game {
  // Named one by one, because V8 is slow at an object that starts with two spreads.
  const { rules, first, turnSeconds, phase, placeBy, turn, outcome, rematch } = game;
  return {
    rules,
    first,
    turnSeconds,
    phase,
    placeBy,
    turn,
    outcome,
    rematch,
    version: game.version + 1,
    full: game.full || event.type === "joined",
    players: playersAfter(game.players, event),
    ...progressMade(game, event),
  };
}

export function replay([opening, ...later]: readonly GameEvent[]): Game {
  if (opening?.type !== "created") throw new Error("A log must begin with the game's creation.");
  return later.reduce(apply, createGame(opening));
}

/** For the battle and after, when both fleets are placed. */
export function boardAt(game: Game, seat: Seat): Board {
  const { board } = game.players[seat];
  if (!board) throw new Error(`Seat ${seat} has no fleet.`);
  return board;
}

/** Whether the game is waiting for this seat's fleet or shots. */
export function mustAct(game: Game, seat: Seat): boolean {
  if (game.phase === "placing") return game.players[seat].board === null;
  return game.turn?.seat === seat;
}

function playersAfter(players: Pair<Player>, event: GameEvent): Pair<Player> {
  switch (event.type) {
    case "placed": {
      const board = boardOf(event.fleet.map(readShip));
      return withSeat(players, event.seat, { ...players[event.seat], board });
    }
    case "withdrew":
      return withSeat(players, event.seat, { ...players[event.seat], board: null });
    case "fired":
      return playersAfterShots(players, event);
    default:
      return players;
  }
}

function playersAfterShots(players: Pair<Player>, event: Fired): Pair<Player> {
  return mapSeats((seat) => {
    const { board, tracking, weapons } = players[seat];
    if (seat === event.seat) return { board, ...attackerAfter(players[seat], event) };
    const points = event.shots.map((shot) => pointOf(shot.cell));
    return { board: board && points.reduce(receiveShot, board), tracking, weapons };
  });
}
