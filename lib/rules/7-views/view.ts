import { pointOf } from "../1-sea/cell";
import type { Armoury } from "../2-setup/armoury";
import { kindOf } from "../2-setup/rules";
import type { Seat } from "../2-setup/seat";
import { atSeat, rivalOf } from "../2-setup/seat";
import type { LoggedShip, MoveRecord } from "../4-shots/records";
import {
  moveRecordIn,
  readShip,
  recordShip,
  type ShipRecord,
  type ShotRecord,
  type SightingRecord,
} from "../4-shots/records";
import type { ShotsAtBoard, TurnRecord } from "../4-shots/told";
import { moveAsTold, observationsIn, shotsAtBoard } from "../4-shots/told";
import type { ShipStatus } from "../4-shots/tracking";
import { fleetStatus, hasTried } from "../4-shots/tracking";
import type { Ended, Fired, GameEvent, Joined, Placed, Setup, Turn } from "../5-play/events";
import type { Game } from "../5-play/game";
import { OPENING, type Progress } from "../5-play/progress";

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

export interface SeatTurn extends TurnRecord {
  readonly target: Seat;
}

export interface SeatView {
  readonly ready: boolean;
  readonly fleet: readonly ShipRecord[] | null;
  /** The shots this player fired. */
  readonly shots: readonly ShotRecord[];
  /** The turns that those shots came in. */
  readonly turns: readonly SeatTurn[];
  /** What they have left. */
  readonly weapons: Armoury;
  readonly sightings: readonly SightingRecord[];
}

export interface GameView<Who = unknown> extends Setup, Progress {
  readonly version: number;
  readonly seat: Viewer;
  readonly players: readonly ((Who & SeatView) | null)[];
}

type VisibleEvent<Who> =
  | Exclude<GameEvent, Joined | Placed | Fired | Ended>
  | (Joined & { readonly player: Who | null })
  | (Omit<Placed, "fleet"> & { readonly fleet: readonly ShipRecord[] | null })
  | (Omit<Fired, "fleets"> & { readonly fleets?: ShownFleets })
  | (Omit<Ended, "fleets"> & { readonly fleets: ShownFleets });

type ShownFleets = readonly (readonly ShipRecord[])[] | null;

export type EventView<Who> = { readonly version: number } & VisibleEvent<Who>;

export function viewOf<Who>(game: Game, context: ViewContext<Who>, viewer: Viewer): GameView<Who> {
  return {
    version: game.version,
    phase: game.phase,
    rules: game.rules,
    first: game.first,
    turnSeconds: game.turnSeconds,
    seat: viewer,
    placeBy: viewerTime(game.placeBy, context),
    turn: visibleTurn(game.turn, context),
    players: context.players.map((who, seat) => playerView(game, who, seat, viewer)),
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
  return { version, ...visibleEvent(game, event, context, viewer) };
}

/** A fleet, and every answer that it gave, are shown to its owner, and to all once the game is fought out. */
function maySeeBoard({ outcome }: Game, seat: Seat, viewer: Viewer): boolean {
  return viewer === seat || (outcome !== null && outcome.reason !== "aborted");
}

function visibleMove(game: Game, seat: Seat, move: MoveRecord, viewer: Viewer): MoveRecord {
  const record = moveRecordIn(move);
  return maySeeBoard(game, rivalOf(game, seat), viewer) ? record : moveAsTold(game.rules, record);
}

function visibleFleet(fleet: readonly LoggedShip[]): ShipRecord[] {
  return fleet.map(readShip).map(recordShip);
}

/** A seat as it is when someone takes it. */
export function newSeatView({ rules }: Setup): SeatView {
  return { ready: false, fleet: null, shots: [], turns: [], weapons: rules.weapons, sightings: [] };
}

function playerView<Who>(
  game: Game,
  who: Who | null,
  seat: Seat,
  viewer: Viewer,
): (Who & SeatView) | null {
  if (!who || (seat > 0 && !game.full)) return null;
  const { board, weapons, moves } = atSeat(game.players, seat);
  const shown = moves.map((move) => visibleMove(game, seat, move, viewer));
  const { shots, turns, sightings } = shotsAtBoard(game.rules, shown);
  return {
    ...who,
    ready: board !== null,
    fleet: board && maySeeBoard(game, seat, viewer) ? board.ships.map(recordShip) : null,
    shots,
    turns: turns.map((turn) => ({ ...turn, target: rivalOf(game, seat) })),
    weapons,
    sightings,
  };
}

function visibleEvent<Who>(
  game: Game,
  event: GameEvent,
  context: ViewContext<Who>,
  viewer: Viewer,
): VisibleEvent<Who> {
  const { type } = event;
  switch (type) {
    case "created":
      return { type, rules: event.rules, first: event.first, turnSeconds: event.turnSeconds };
    case "joined":
      return {
        type,
        player: context.players.at(-1) ?? null,
        placeBy: viewerTime(event.placeBy, context),
        turn: null,
      };
    case "placed":
      return {
        type,
        seat: event.seat,
        fleet: viewer === event.seat ? visibleFleet(event.fleet) : null,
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
      const { seat, outcome, fleets } = event;
      const move = {
        type,
        seat,
        turn: visibleTurn(event.turn, context),
        ...visibleMove(game, seat, event, viewer),
      };
      return outcome ? { ...move, outcome, fleets: fleets?.map(visibleFleet) } : move;
    }
    case "ended":
      return { type, outcome: event.outcome, fleets: event.fleets?.map(visibleFleet) ?? null };
    case "withdrew":
    case "rematch_offered":
    case "rematch_declined":
      return { type, seat: event.seat };
    case "rematch_started":
      return { type, rematchId: mayFollow(context, viewer) ? event.rematchId : "" };
  }
}

function mayFollow(context: ViewContext<unknown>, viewer: Viewer): boolean {
  return viewer !== null || context.showsRematch;
}

function visibleTurn(turn: Turn | null, context: ViewContext<unknown>): Turn | null {
  return (
    turn && { seat: turn.seat, shots: turn.shots, deadline: viewerTime(turn.deadline, context) }
  );
}

function viewerTime(logTime: number | null, { timeOffset }: ViewContext<unknown>): number | null {
  return logTime === null ? null : logTime + timeOffset;
}

/** All that has been fired at one seat's board, as far as a view shows it. */
export function shotsAt(view: Pick<GameView, "players">, seat: Seat): Required<ShotsAtBoard> {
  const { shots = [], turns = [], sightings = [] } = view.players[rivalOf(view, seat)] ?? {};
  return { shots, turns, sightings };
}

/** A seat's fleet with its sunken ships crossed off, as far as a view shows them. */
export function fleetStatusAt(view: Pick<GameView, "players" | "rules">, seat: Seat): ShipStatus[] {
  const { rules, players } = view;
  const tracking = observationsIn(rules, shotsAt(view, seat));
  const fleet = players[seat]?.fleet;
  if (!fleet) return fleetStatus(rules, tracking);
  return fleet.map((ship) => ({
    ...kindOf(ship),
    sunk: ship.cells.every((cell) => hasTried(tracking, pointOf(cell))),
  }));
}
