import type { Departed, GameEvent, Viewer } from "@/lib/rules";
import {
  eventFor,
  extrasIn,
  moveRecordIn,
  type Outcome,
  replay,
  type Setup,
  setupIn,
  viewOf,
} from "@/lib/rules";
import type { Identity } from "./players";
import type { PlayedMove } from "./review";
import type { PlayerView, View, ViewerEvent } from "./view";
import { NO_NOTES } from "./view";

/** A finished game as a download. Fields may be added; any other change is a new version. */
export interface GameFile extends Setup {
  readonly format: "battleship-game";
  /** 2 if a reader of version 1 would misread the game. */
  readonly formatVersion: 1 | 2;
  readonly id: string;
  readonly players: readonly (Pick<PlayerView, "name" | "kind" | "fleet"> | null)[];
  readonly moves: readonly PlayedMove[];
  readonly outcome: Outcome | null;
  /** At a table, those who left while the others played on. */
  readonly departures?: readonly Departure[];
  /** Only seat 0 fired, and only seat 1 has a fleet. */
  readonly hunt?: true;
}

export interface Departure extends Pick<Departed, "seats" | "cause"> {
  readonly afterMoves: number;
}

export interface GameRecord {
  readonly view: View;
  readonly events: readonly ViewerEvent[];
}

/** A game that the site does not keep, as its screens take it. */
export function recordOf(
  id: string,
  log: readonly (GameEvent & { readonly at?: number })[],
  players: readonly Identity[],
  viewer: Viewer,
): GameRecord {
  const game = replay(log);
  const context = { players, showsRematch: false, timeOffset: 0 };
  return {
    view: {
      id,
      ...viewOf(game, context, viewer),
      ...NO_NOTES,
      origin: "invite",
      listed: false,
      rated: false,
      inviteCode: null,
      invited: null,
      series: null,
    },
    events: log.map((event, index) => ({
      ...eventFor(game, event, index + 1, context, viewer),
      at: event.at,
    })),
  };
}

/** Whether nobody fired back, as in a game that `battleship arena` saved. */
export function isHunt({ outcome, players }: View): boolean {
  return outcome?.reason === "sunk" && !players[0]?.ready;
}

export function gameFileOf(view: View, events: readonly ViewerEvent[]): GameFile {
  const departures = events.flatMap((event, index): Departure[] => {
    if (event.type !== "left") return [];
    const afterMoves = events.slice(0, index).filter(({ type }) => type === "fired").length;
    return [{ seats: event.seats, cause: event.cause, afterMoves }];
  });
  return {
    format: "battleship-game",
    formatVersion: extrasIn(view.rules, view.seats).length > 0 ? 2 : 1,
    id: view.id,
    ...setupIn(view),
    players: view.players.map(
      (player) => player && { name: player.name, kind: player.kind, fleet: player.fleet },
    ),
    moves: events.flatMap((event) =>
      event.type === "fired"
        ? { seat: event.seat, target: event.target, ...moveRecordIn(event) }
        : [],
    ),
    outcome: view.outcome,
    ...(departures.length > 0 && { departures }),
    ...(isHunt(view) && { hunt: true }),
  };
}
