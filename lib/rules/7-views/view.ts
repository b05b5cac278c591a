import type { Seat } from "../2-setup/seat";
import { atSeat, isTable, seatsIn, sideOf, targetOf } from "../2-setup/seat";
import type { Setup } from "../2-setup/setup";
import { setupIn } from "../2-setup/setup";
import type { LoggedShip, MoveRecord } from "../4-shots/records";
import {
  distinctSightings,
  moveRecordIn,
  readShip,
  recordShip,
  type ShipRecord,
} from "../4-shots/records";
import { moveAsTold } from "../4-shots/told";
import type { Ended, Fired, GameEvent, Joined, Placed, Turn } from "../5-play/events";
import type { Game } from "../5-play/game";
import { OPENING, type Progress } from "../5-play/progress";
import type { SeatView } from "./seat-view";
import { seatTurnOf } from "./seat-view";

// Both functions here list what a viewer may see. Neither copies the whole and then deletes,
// so a field added to the game or to an event stays hidden until it is named below.

/** A seat, or null for a spectator. */
export type Viewer = Seat | null;

/** What a view needs that the log does not hold. `Who` is all that may be shown of a player. */
export interface ViewContext<Who> {
  readonly players: readonly (Who | null)[];
  /** Whether a spectator is told where the rematch is. */
  readonly showsRematch: boolean;

  /** Added to the log's times, to give them on the viewer's clock. */
  readonly timeOffset: number;
}

export interface GameView<Who = unknown> extends Setup, Progress {
  readonly version: number;
  readonly seat: Viewer;
  readonly players: readonly ((Who & SeatView) | null)[];
}

type VisibleEvent<Who> =
  | Exclude<GameEvent, Joined | Placed | Fired | Ended>
  | (Joined & { readonly seat: Seat; readonly player: Who | null })
  | (Omit<Placed, "fleet"> & { readonly fleet: readonly ShipRecord[] | null })
  | (Omit<Fired, "fleets"> & { readonly fleets?: ShownFleets })
  | (Omit<Ended, "fleets"> & { readonly fleets: ShownFleets });

type ShownFleets = readonly (readonly ShipRecord[])[] | null;

export type EventView<Who> = { readonly version: number } & VisibleEvent<Who>;

export function viewOf<Who>(game: Game, context: ViewContext<Who>, viewer: Viewer): GameView<Who> {
  return {
    version: game.version,
    phase: game.phase,
    ...setupIn(game),
    seat: viewer,
    placeBy: viewerTime(game.placeBy, context),
    turn: visibleTurn(game.turn, context),
    players: seatsIn(game).map((seat) =>
      playerView(game, context.players[seat] ?? null, seat, viewer),
    ),
    outcome: game.outcome,
    rematch: game.rematch.gameId && !mayFollow(context, viewer) ? OPENING.rematch : game.rematch,
  };
}

/** `game` is that game at the event or at any time since. */
export function eventFor<Who>(
  game: Game,
  event: GameEvent,
  version: number,
  context: ViewContext<Who>,
  viewer: Viewer,
): EventView<Who> {
  return { version, ...visibleEvent(game, event, version, context, viewer) };
}

function playerView<Who>(
  game: Game,
  who: Who | null,
  seat: Seat,
  viewer: Viewer,
): (Who & SeatView) | null {
  const { seatedAt, board, weapons, moves, left } = atSeat(game.players, seat);
  if (!who || seatedAt === null) return null;
  const shown = moves.map((move) => visibleMove(game, move.target, move, viewer));
  const turns = moves.map((move) => seatTurnOf(game, move));
  return {
    ...who,
    ready: board !== null,
    fleet: board && maySeeBoard(game, seat, viewer) ? board.ships.map(recordShip) : null,
    shots: shown.flatMap((move) => move.shots),
    turns,
    weapons,
    sightings: distinctSightings(shown.flatMap((move) => move.sightings ?? [])),
    points: game.outcome?.points?.[seat] ?? turns.reduce((sum, turn) => sum + turn.hits, 0),
    ...(left && { left: left.cause }),
  };
}

function isOnSideOf(game: Game, seat: Seat, viewer: Viewer): boolean {
  return viewer !== null && sideOf(game, viewer) === sideOf(game, seat);
}

/** A fleet, and every answer that it gave, are shown to its own side, and to all once the game is fought out. */
function maySeeBoard(game: Game, seat: Seat, viewer: Viewer): boolean {
  const { outcome } = game;
  return isOnSideOf(game, seat, viewer) || (outcome !== null && outcome.reason !== "aborted");
}

function visibleMove(game: Game, target: Seat, move: MoveRecord, viewer: Viewer): MoveRecord {
  const whole = moveRecordIn(move);
  const record = maySeeBoard(game, target, viewer) ? whole : moveAsTold(game.rules, whole);
  if (!isTable(game)) return record;
  const shots = record.shots.map((shot) => ({ ...shot, target }));
  const sightings = record.sightings?.map((sighting) => ({ ...sighting, target }));
  return { ...record, shots, ...(sightings && { sightings }) };
}

function visibleTurn(turn: Turn | null, context: ViewContext<unknown>): Turn | null {
  if (!turn) return null;
  const { seat, shots, deadline, standIn } = turn;
  return {
    seat,
    shots,
    deadline: viewerTime(deadline, context),
    ...(standIn !== undefined && { standIn }),
  };
}

function visibleFleet(fleet: readonly LoggedShip[]): ShipRecord[] {
  return fleet.map(readShip).map(recordShip);
}

function visibleEvent<Who>(
  game: Game,
  event: GameEvent,
  version: number,
  context: ViewContext<Who>,
  viewer: Viewer,
): VisibleEvent<Who> {
  const { type } = event;
  switch (type) {
    case "created":
      return { type, ...setupIn(event) };
    case "joined":
      return {
        type,
        seat: event.seat ?? 1,
        // They may have changed seats since, or gone.
        player:
          context.players[game.players.findIndex(({ seatedAt }) => seatedAt === version)] ?? null,
        waiting: event.waiting,
        placeBy: viewerTime(event.placeBy, context),
        turn: null,
      };
    case "reseated": {
      const { from, first, seats, teams, handicap } = event;
      return {
        type,
        from,
        first,
        seats,
        teams,
        handicap,
        placeBy: viewerTime(event.placeBy, context),
        turn: null,
      };
    }
    case "left":
      return {
        type,
        seats: event.seats,
        cause: event.cause,
        placeBy: viewerTime(event.placeBy, context),
        turn: visibleTurn(event.turn, context),
      };
    case "placed":
      return {
        type,
        seat: event.seat,
        fleet: isOnSideOf(game, event.seat, viewer) ? visibleFleet(event.fleet) : null,
        placeBy: viewerTime(event.placeBy, context),
        turn: visibleTurn(event.turn, context),
      };
    case "clock_started":
      return {
        type,
        placeBy: viewerTime(event.placeBy, context),
        turn: visibleTurn(event.turn, context),
      };
    case "fired": {
      const { seat, target, outcome, fleets } = event;
      const record = visibleMove(game, targetOf(game, event), event, viewer);
      const move = { type, seat, target, turn: visibleTurn(event.turn, context), ...record };
      return outcome ? { ...move, outcome, fleets: fleets?.map(visibleFleet) } : move;
    }
    case "ended":
      return { type, outcome: event.outcome, fleets: event.fleets?.map(visibleFleet) ?? null };
    case "withdrew":
      return { type, seat: event.seat };
    case "rematch_offered":
    case "rematch_declined":
      return { type, seat: event.seat, wanted: event.wanted, declined: event.declined };
    case "rematch_started":
      return {
        type,
        rematchId: mayFollow(context, viewer) ? event.rematchId : "",
        wanted: event.wanted,
      };
  }
}

function mayFollow(context: ViewContext<unknown>, viewer: Viewer): boolean {
  return viewer !== null || context.showsRematch;
}

function viewerTime(logTime: number | null, { timeOffset }: ViewContext<unknown>): number | null {
  return logTime === null ? null : logTime + timeOffset;
}
