import { pointOf } from "../1-sea/cell";
import type { Armoury } from "../2-setup/armoury";
import type { Seat } from "../2-setup/seat";
import { atSeat, FOR_TWO, rivalOf } from "../2-setup/seat";
import { type Board, boardOf, receiveShot } from "../3-fleet/board";
import type { MoveRecord } from "../4-shots/records";
import { readShip } from "../4-shots/records";
import type { Tracking } from "../4-shots/tracking";
import type { Fired, GameEvent, Setup } from "./events";
import { OPENING, type Progress, progressMade } from "./progress";
import { type Attacker, attackerAfter } from "./resolve-move";

export interface Player {
  /** Null until the player has placed a fleet. */
  readonly board: Board | null;
  /** All that has been told of that board. It is no secret. */
  readonly observations: Tracking;
  readonly weapons: Armoury;
  /** The moves that this player made, with every answer. Under counts, those are secret. */
  readonly moves: readonly MoveRecord[];
}

/** The whole truth about a game, both fleets included. Only its views may leave the server. */
export interface Game extends Setup, Progress {
  /** How many events the log holds. */
  readonly version: number;
  /** Whether every seat has been taken. */
  readonly full: boolean;
  readonly players: readonly Player[];
}

/** The game after its first event. */
export function createGame({ rules, first, turnSeconds }: Setup): Game {
  const newcomer: Player = { board: null, observations: [], weapons: rules.weapons, moves: [] };
  const players = FOR_TWO.players.map(() => newcomer);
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
    players: playersAfter(game, event),
    ...progressMade(game, event),
  };
}

export function replay([opening, ...later]: readonly GameEvent[]): Game {
  if (opening?.type !== "created") throw new Error("A log must begin with the game's creation.");
  return later.reduce(apply, createGame(opening));
}

/** For the battle and after, when both fleets are placed. */
export function boardAt(game: Game, seat: Seat): Board {
  const { board } = atSeat(game.players, seat);
  if (!board) throw new Error(`Seat ${seat} has no fleet.`);
  return board;
}

/** What a seat knows of the board that it fires at, and has left to use on it. */
export function attackerAt(game: Game, seat: Seat): Attacker {
  const { observations } = atSeat(game.players, rivalOf(game, seat));
  return { tracking: observations, weapons: atSeat(game.players, seat).weapons };
}

/** Whether the game is waiting for this seat's fleet or shots. */
export function mustAct(game: Game, seat: Seat): boolean {
  if (game.phase === "placing") return !game.players[seat]?.board;
  return game.turn?.seat === seat;
}

function playersAfter(game: Game, event: GameEvent): readonly Player[] {
  const { players } = game;
  if (event.type === "fired") return playersAfterMove(game, event);
  if (event.type !== "placed" && event.type !== "withdrew") return players;
  const board = event.type === "placed" ? boardOf(event.fleet.map(readShip)) : null;
  return players.with(event.seat, { ...atSeat(players, event.seat), board });
}

function playersAfterMove(game: Game, event: Fired): Player[] {
  const target = rivalOf(game, event.seat);
  const after = attackerAfter(game.rules, attackerAt(game, event.seat), event);
  const points = event.shots.map((shot) => pointOf(shot.cell));
  return game.players.map(({ board, observations, weapons, moves }, seat) => ({
    board: board && seat === target ? points.reduce(receiveShot, board) : board,
    observations: seat === target ? after.tracking : observations,
    weapons: seat === event.seat ? after.weapons : weapons,
    moves: seat === event.seat ? [...moves, event] : moves,
  }));
}
