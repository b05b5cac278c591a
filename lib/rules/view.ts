import type { GameEvent, Joined, Placed, Setup, Turn } from "./events";
import type { Game } from "./game";
import type { Progress } from "./progress";
import { OPENING } from "./progress";
import { recordShip, recordShot, type ShipRecord, type ShotRecord } from "./records";
import { forEachSeat, type Pair, type Seat } from "./seat";

// Both functions here list what a viewer may see. Neither copies the whole and then deletes,
// so a field added to the game or to an event stays hidden until it is named below.

/** A seat, or null for a spectator. */
export type Viewer = Seat | null;

export const PLAYER_KINDS = [
  "guest",
  "account",
  "computer",
  "bot",
  "guest_bot",
  "deleted",
] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export interface Identity {
  readonly name: string;
  /** Unique, and the last part of the address of the player's profile. */
  readonly handle: string;
  readonly kind: PlayerKind;
}

export function isBot({ kind }: Identity): boolean {
  return kind === "bot" || kind === "guest_bot";
}

export const ORIGINS = ["invite", "challenge", "computer", "quick_play", "rematch"] as const;
export type Origin = (typeof ORIGINS)[number];

export interface RatingNote {
  readonly rating: number;
  readonly provisional: boolean;
  /** What this game did to it, once it has. */
  readonly change: number | null;
}

/** What is known about a game outside its log. Names are here because they can change. */
export interface Table {
  readonly id: string;
  readonly inviteCode: string | null;
  readonly identities: Pair<Identity | null>;
  readonly origin: Origin;
  /** Whether a spectator is told where the rematch is. */
  readonly showsRematch: boolean;
  readonly listed: boolean;
  readonly rated: boolean;
  /** Null in an unrated game. */
  readonly ratings: Pair<RatingNote | null> | null;
  /** How many of the player's earlier fleets the computer has studied. */
  readonly studied: number;
  /** The one player whom the invite is for, if it is a challenge. */
  readonly invited: Identity | null;
  /** Each seat's wins in the earlier games of a run of rematches, or null for a first game. */
  readonly series: Pair<number> | null;
  /** The log's clock stops while the site is down. Adding this turns its times into epoch ms. */
  readonly downtime: number;
}

export interface PlayerView extends Identity {
  readonly ready: boolean;
  readonly fleet: readonly ShipRecord[] | null;
  /** The shots this player fired. */
  readonly shots: readonly ShotRecord[];
}

export interface View
  extends Setup,
    Progress,
    Pick<
      Table,
      "id" | "origin" | "listed" | "rated" | "ratings" | "studied" | "invited" | "series"
    > {
  readonly version: number;
  readonly seat: Viewer;
  readonly inviteCode: string | null;
  readonly players: Pair<PlayerView | null>;
}

type VisibleEvent =
  | Exclude<GameEvent, Joined | Placed>
  | (Joined & { readonly player: Identity | null })
  | (Omit<Placed, "fleet"> & { readonly fleet: Placed["fleet"] | null });

export type ViewerEvent = { readonly version: number } & VisibleEvent;

export function viewOf(game: Game, table: Table, viewer: Viewer): View {
  return {
    id: table.id,
    version: game.version,
    phase: game.phase,
    rules: game.rules,
    first: game.first,
    turnSeconds: game.turnSeconds,
    origin: table.origin,
    listed: table.listed,
    rated: table.rated,
    ratings: table.ratings,
    invited: table.invited && visibleIdentity(table.invited),
    series: table.series,
    studied: table.studied,
    seat: viewer,
    inviteCode: viewer === 0 && game.phase === "waiting" ? table.inviteCode : null,
    placeBy: wallTime(game.placeBy, table),
    turn: visibleTurn(game.turn, table),
    players: forEachSeat((seat) => playerView(game, table, seat, viewer)),
    outcome: game.outcome,
    rematch: game.rematch.gameId && !mayFollow(table, viewer) ? OPENING.rematch : game.rematch,
  };
}

export function eventFor(
  event: GameEvent,
  version: number,
  table: Table,
  viewer: Viewer,
): ViewerEvent {
  return { version, ...visibleEvent(event, table, viewer) };
}

function playerView(game: Game, table: Table, seat: Seat, viewer: Viewer): PlayerView | null {
  const identity = table.identities[seat];
  if (!identity || (seat === 1 && !game.full)) return null;
  const { board, tracking } = game.players[seat];
  const foughtToAnEnd = game.outcome !== null && game.outcome.reason !== "aborted";
  const maySeeFleet = viewer === seat || foughtToAnEnd;
  return {
    ...visibleIdentity(identity),
    ready: board !== null,
    fleet: board && maySeeFleet ? board.ships.map(recordShip) : null,
    shots: tracking.map(recordShot),
  };
}

function visibleEvent(event: GameEvent, table: Table, viewer: Viewer): VisibleEvent {
  const { type } = event;
  switch (type) {
    case "created":
      return { type, rules: event.rules, first: event.first, turnSeconds: event.turnSeconds };
    case "joined": {
      const [, joiner] = table.identities;
      const player = joiner && visibleIdentity(joiner);
      return { type, player, placeBy: wallTime(event.placeBy, table), turn: null };
    }
    case "placed":
      return {
        type,
        seat: event.seat,
        fleet: viewer === event.seat ? event.fleet : null,
        placeBy: wallTime(event.placeBy, table),
        turn: visibleTurn(event.turn, table),
      };
    case "clock_started":
      return {
        type,
        placeBy: wallTime(event.placeBy, table),
        turn: visibleTurn(event.turn, table),
      };
    case "fired": {
      const { seat, shots, outcome, fleets } = event;
      const turn = visibleTurn(event.turn, table);
      return outcome ? { type, seat, shots, turn, outcome, fleets } : { type, seat, shots, turn };
    }
    case "ended":
      return { type, outcome: event.outcome, fleets: event.fleets };
    case "withdrew":
    case "rematch_offered":
    case "rematch_declined":
      return { type, seat: event.seat };
    case "rematch_started":
      return { type, rematchId: mayFollow(table, viewer) ? event.rematchId : "" };
  }
}

function mayFollow(table: Table, viewer: Viewer): boolean {
  return viewer !== null || table.showsRematch;
}

function visibleIdentity({ name, handle, kind }: Identity): Identity {
  return { name, handle, kind };
}

function visibleTurn(turn: Turn | null, table: Table): Turn | null {
  return turn && { seat: turn.seat, shots: turn.shots, deadline: wallTime(turn.deadline, table) };
}

function wallTime(logTime: number | null, table: Table): number | null {
  return logTime === null ? null : logTime + table.downtime;
}
