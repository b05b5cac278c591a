import type { Armoury } from "../2-setup/armoury";
import type { Seat } from "../2-setup/seat";
import { atSeat } from "../2-setup/seat";
import {
  distinctSightings,
  moveRecordIn,
  recordShip,
  recordShot,
  recordSighting,
  type ShipRecord,
  type ShotRecord,
  type SightingRecord,
} from "../4-shots/records";
import { shotsIn, sightingsIn } from "../4-shots/tracking";
import type { GameEvent, Joined, Placed, Setup, Turn } from "../5-play/events";
import type { Game } from "../5-play/game";
import { attackerAt } from "../5-play/game";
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

export interface SeatView {
  readonly ready: boolean;
  readonly fleet: readonly ShipRecord[] | null;
  /** The shots this player fired. */
  readonly shots: readonly ShotRecord[];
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
  | Exclude<GameEvent, Joined | Placed>
  | (Joined & { readonly player: Who | null })
  | (Omit<Placed, "fleet"> & { readonly fleet: Placed["fleet"] | null });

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

export function eventFor<Who>(
  event: GameEvent,
  version: number,
  context: ViewContext<Who>,
  viewer: Viewer,
): EventView<Who> {
  return { version, ...visibleEvent(event, context, viewer) };
}

/** A seat as it is when someone takes it. */
export function newSeatView({ rules }: Setup): SeatView {
  return { ready: false, fleet: null, shots: [], weapons: rules.weapons, sightings: [] };
}

function playerView<Who>(
  game: Game,
  who: Who | null,
  seat: Seat,
  viewer: Viewer,
): (Who & SeatView) | null {
  if (!who || (seat > 0 && !game.full)) return null;
  const { board } = atSeat(game.players, seat);
  const { tracking, weapons } = attackerAt(game, seat);
  const foughtToAnEnd = game.outcome !== null && game.outcome.reason !== "aborted";
  const maySeeFleet = viewer === seat || foughtToAnEnd;
  return {
    ...who,
    ready: board !== null,
    fleet: board && maySeeFleet ? board.ships.map(recordShip) : null,
    shots: shotsIn(tracking).map(recordShot),
    weapons,
    sightings: distinctSightings(sightingsIn(tracking).map(recordSighting)),
  };
}

function visibleEvent<Who>(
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
        fleet: viewer === event.seat ? event.fleet : null,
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
      const move = { type, seat, turn: visibleTurn(event.turn, context), ...moveRecordIn(event) };
      return outcome ? { ...move, outcome, fleets } : move;
    }
    case "ended":
      return { type, outcome: event.outcome, fleets: event.fleets };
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
