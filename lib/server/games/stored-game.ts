import type { Origin } from "@/lib/rules";
import {
  apply,
  eventFor,
  type Game,
  type GameEvent,
  type Level,
  type Pair,
  replay,
  SEATS,
  type Table,
  type View,
  type Viewer,
  type ViewerEvent,
  viewOf,
} from "@/lib/rules";
import { levelOf, type User } from "../auth/user";

/** What a game's row and seats say beyond its log. */
export interface Particulars {
  readonly id: string;
  readonly origin: Origin;
  readonly occupants: Pair<User | null>;
  readonly inviteCode: string | null;
  readonly invited: User | null;
  readonly listed: boolean;
  readonly rated: boolean;
  readonly paced: boolean;
  readonly series: Pair<number> | null;
}

export interface LogEntry {
  readonly event: GameEvent;
  readonly commandKey: string | null;
}

interface Contents extends Particulars {
  readonly revision: number;
  /** The earlier fleets that Admiral studies, as text. */
  readonly lessons: readonly string[];
  readonly ratings: Table["ratings"];
  /** The play time of the last event. */
  readonly movedAt: number;
  readonly entries: readonly LogEntry[];
}

/** A game as the database holds it at one version. */
export interface StoredGame extends Contents {
  readonly game: Game;
  /** Where to look in the log for each command. Later states share it, so it is only a hint. */
  readonly commandIndex: Map<string | null, number>;
}

export function foldLog(contents: Contents): StoredGame {
  const { entries } = contents;
  const commandIndex = new Map(entries.map((entry, index) => [entry.commandKey, index]));
  return { ...contents, commandIndex, game: replay(entries.map((entry) => entry.event)) };
}

export function withEntry(stored: StoredGame, entry: LogEntry, movedAt: number): StoredGame {
  stored.commandIndex.set(entry.commandKey, stored.entries.length);
  const entries = [...stored.entries, entry];
  return { ...stored, entries, movedAt, game: apply(stored.game, entry.event) };
}

export function seatOf(stored: Particulars, userId: string | null): Viewer {
  if (userId === null) return null;
  return SEATS.find((seat) => stored.occupants[seat]?.id === userId) ?? null;
}

/** The version that a command made, if it has been accepted before. */
export function versionMadeBy(stored: StoredGame, commandKey: string | null): number | null {
  if (commandKey === null) return null;
  const index = stored.commandIndex.get(commandKey);
  return index !== undefined && stored.entries[index]?.commandKey === commandKey ? index + 1 : null;
}

export function computerToMove({ game, occupants }: StoredGame): Level | undefined {
  return game.turn ? levelOf(occupants[game.turn.seat]) : undefined;
}

/** Those whom a change to this game concerns. */
export function userIdsIn({ occupants, invited }: Particulars): string[] {
  return [...occupants, invited].flatMap((user) => user?.id ?? []);
}

/** With `showsRematch`, a spectator is told where an unlisted rematch is. */
export function viewFor(
  stored: StoredGame,
  viewer: Viewer,
  downtime: number,
  showsRematch = false,
): View {
  return viewOf(stored.game, tableOf(stored, downtime, showsRematch), viewer);
}

export function eventsFor(
  stored: StoredGame,
  viewer: Viewer,
  after: number,
  downtime: number,
  showsRematch = false,
): ViewerEvent[] {
  const table = tableOf(stored, downtime, showsRematch);
  return stored.entries
    .slice(after)
    .map(({ event }, index) => eventFor(event, after + index + 1, table, viewer));
}

function tableOf(stored: StoredGame, downtime: number, showsRematch: boolean): Table {
  const { id, origin, inviteCode, invited, listed, rated, ratings, series } = stored;
  return {
    id,
    origin,
    inviteCode,
    invited,
    listed,
    rated,
    ratings,
    series,
    identities: stored.occupants,
    downtime,
    showsRematch: showsRematch || listed,
    studied: stored.lessons.length,
  };
}
