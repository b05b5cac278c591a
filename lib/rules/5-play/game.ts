import { pointOf } from "../1-sea/cell";
import type { Armoury } from "../2-setup/armoury";
import type { Seat } from "../2-setup/seat";
import { atSeat, rivalOf, seatsIn, targetOf } from "../2-setup/seat";
import type { Setup } from "../2-setup/setup";
import { armouryOf, setupIn } from "../2-setup/setup";
import { type Board, boardOf, receiveShot } from "../3-fleet/board";
import type { MoveRecord } from "../4-shots/records";
import { moveRecordIn, readShip } from "../4-shots/records";
import type { Tracking } from "../4-shots/tracking";
import type { Fired, GameEvent, LeavingCause } from "./events";
import { actorOf, OPENING, type Progress, progressMade } from "./progress";
import { type Attacker, attackerAfter } from "./resolve-move";

/** A move with every answer. Under counts, those are secret. */
export interface MadeMove extends MoveRecord {
  readonly target: Seat;
  /** The version of its event, which puts all players' moves in order. */
  readonly version: number;
}

export interface Player {
  /** The version at which they sat down, or null for an empty seat. */
  readonly seatedAt: number | null;
  /** Null until the player has placed a fleet. */
  readonly board: Board | null;
  /** All that has been told of that board. It is no secret. */
  readonly observations: Tracking;
  readonly weapons: Armoury;
  readonly moves: readonly MadeMove[];
  /** Why and at which version they left a table that played on. */
  readonly left: { readonly cause: LeavingCause; readonly version: number } | null;
}

/** The whole truth about a game, every fleet included. Only its views may leave the server. */
export interface Game extends Setup, Progress {
  /** How many events the log holds. */
  readonly version: number;
  /** Whether every seat has been taken. */
  readonly full: boolean;
  readonly players: readonly Player[];
}

/** The game after its first event. */
export function createGame(setup: Setup): Game {
  const players = Array.from({ length: setup.seats ?? 2 }, (_, seat) =>
    newPlayer(setup, seat, seat === 0 ? 1 : null),
  );
  return { ...setupIn(setup), ...OPENING, version: 1, full: false, players };
}

export function apply(game: Game, event: GameEvent): Game {
  const {
    phase = game.phase,
    placeBy = game.placeBy,
    turn = game.turn,
    outcome = game.outcome,
    rematch = game.rematch,
  } = progressMade(game, event);
  const { first, seats, teams, handicap } = event.type === "reseated" ? event : game;
  const { rules, turnSeconds } = game;
  const players = playersAfter(game, event);
  const full = players.every((player) => player.seatedAt !== null);
  // No spread, here or in `playerWith`: V8 gives its results ever new layouts, which slows all that reads them.
  return {
    rules,
    first,
    turnSeconds,
    seats,
    teams,
    handicap,
    phase,
    placeBy,
    turn,
    outcome,
    rematch,
    version: game.version + 1,
    full,
    players,
  };
}

export function playerWith(player: Player, changes: Partial<Player>): Player {
  const {
    seatedAt = player.seatedAt,
    board = player.board,
    observations = player.observations,
    weapons = player.weapons,
    moves = player.moves,
    left = player.left,
  } = changes;
  return { seatedAt, board, observations, weapons, moves, left };
}

export function replay([opening, ...later]: readonly GameEvent[]): Game {
  if (opening?.type !== "created") throw new Error("A log must begin with the game's creation.");
  return later.reduce(apply, createGame(opening));
}

/** For the battle and after, when every fleet is placed. */
export function boardAt(game: Game, seat: Seat): Board {
  const { board } = atSeat(game.players, seat);
  if (!board) throw new Error(`Seat ${seat} has no fleet.`);
  return board;
}

/** What a seat knows of a board that it fires at, and has left to use on it. */
export function attackerAt(game: Game, seat: Seat, target = rivalOf(game, seat)): Attacker {
  const { observations } = atSeat(game.players, target);
  return { tracking: observations, weapons: atSeat(game.players, seat).weapons };
}

/** The seats that have not left. */
export function seatsPlaying(game: Game): Seat[] {
  return seatsIn(game).filter((seat) => !atSeat(game.players, seat).left);
}

/** Whether the game is waiting for this player's fleet or shots. */
export function mustAct(game: Game, seat: Seat): boolean {
  const player = game.players[seat];
  if (game.phase === "placing") return !player?.board && !player?.left;
  return game.turn !== null && actorOf(game.turn) === seat;
}

function newPlayer(
  setup: Pick<Setup, "rules" | "handicap">,
  seat: Seat,
  seatedAt: number | null,
): Player {
  return {
    seatedAt,
    board: null,
    observations: [],
    weapons: armouryOf(setup, seat),
    moves: [],
    left: null,
  };
}

function playersAfter(game: Game, event: GameEvent): readonly Player[] {
  const { rules, players } = game;
  const version = game.version + 1;
  const changed = (seats: readonly Seat[], changes: Partial<Player>): Player[] =>
    players.map((player, seat) => (seats.includes(seat) ? playerWith(player, changes) : player));
  switch (event.type) {
    case "fired":
      return playersAfterMove(game, event);
    case "joined":
      return changed([event.seat ?? 1], { seatedAt: version });
    case "reseated":
      return event.from.map((from, seat) =>
        newPlayer({ rules, handicap: event.handicap }, seat, players[from ?? -1]?.seatedAt ?? null),
      );
    case "placed":
      return changed([event.seat], { board: boardOf(event.fleet.map(readShip)) });
    case "withdrew":
      return changed([event.seat], { board: null });
    case "left":
      return changed(event.seats, { left: { cause: event.cause, version } });
    default:
      return players;
  }
}

function playersAfterMove(game: Game, event: Fired): Player[] {
  const target = targetOf(game, event);
  const { tracking, weapons } = attackerAfter(
    game.rules,
    attackerAt(game, event.seat, target),
    event,
  );
  const points = event.shots.map((shot) => pointOf(shot.cell));
  const move = { target, version: game.version + 1, ...moveRecordIn(event) };
  return game.players.map((player, seat) => {
    if (seat === event.seat)
      return playerWith(player, { weapons, moves: player.moves.concat(move) });
    if (seat !== target) return player;
    return playerWith(player, {
      board: points.reduce(receiveShot, boardAt(game, seat)),
      observations: tracking,
    });
  });
}
