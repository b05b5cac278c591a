import { type Identity, identityOf } from "@/lib/protocol/players";
import type { GameNotes, Origin, View, ViewerEvent } from "@/lib/protocol/view";
import { FEWEST_TURNS } from "@/lib/protocol/view";
import type { Mode, Outcome } from "@/lib/rules";
import {
  actorOf,
  apply,
  atSeat,
  eventFor,
  type Game,
  type GameEvent,
  modeOf,
  replay,
  type Seat,
  seatsIn,
  seatsPlaying,
  type ViewContext,
  type Viewer,
  viewOf,
} from "@/lib/rules";
import type { User } from "@/lib/server/platform/users";

/** What a game's row and seats say beyond its log. */
export interface GameMeta {
  readonly id: string;
  readonly origin: Origin;
  readonly occupants: readonly (User | null)[];
  readonly inviteCode: string | null;
  readonly invited: User | null;
  /** Those whom the host of a table has asked to it. */
  readonly askedIds: readonly string[];
  readonly listed: boolean;
  readonly rated: boolean;
  readonly paced: boolean;
  readonly series: readonly number[] | null;
}

export interface LogEntry {
  readonly event: GameEvent;
  readonly commandKey: string | null;
  /** When shots were fired, in epoch ms. It is not play time, since it is only ever shown. */
  readonly at?: number;
}

/** A log is held from its end, so that each state shares it with the one before, and no move copies it. */
interface LinkedEntry extends LogEntry {
  readonly earlier: LinkedEntry | null;
}

/** A game as the database holds it at one version. */
export interface StoredGame extends GameMeta {
  readonly revision: number;
  readonly notes: GameNotes;
  /** The play time of the last event. */
  readonly movedAt: number;
  readonly lastEntry: LinkedEntry;
  /** Spares most commands a search of the log. All states share it, so it may hold one that was never stored. */
  readonly commandKeys: Set<string | null>;
  readonly game: Game;
}

export type Logged = Pick<StoredGame, "lastEntry" | "commandKeys" | "game">;

/** With nothing before it, the entry must be a game's creation. */
export function withEntry(before: Logged | undefined, { event, commandKey, at }: LogEntry): Logged {
  return {
    lastEntry: { event, commandKey, at, earlier: before?.lastEntry ?? null },
    commandKeys: (before?.commandKeys ?? new Set<string | null>()).add(commandKey),
    game: before ? apply(before.game, event) : replay([event]),
  };
}

/** Every field is named, for the reason that `apply` gives. */
export function storedGameOf(
  meta: Omit<StoredGame, keyof Logged | "movedAt">,
  { lastEntry, commandKeys, game }: Logged,
  movedAt: number,
): StoredGame {
  return {
    id: meta.id,
    origin: meta.origin,
    occupants: meta.occupants,
    inviteCode: meta.inviteCode,
    invited: meta.invited,
    askedIds: meta.askedIds,
    listed: meta.listed,
    rated: meta.rated,
    paced: meta.paced,
    series: meta.series,
    revision: meta.revision,
    notes: meta.notes,
    movedAt,
    lastEntry,
    commandKeys,
    game,
  };
}

export function entriesAfter({ lastEntry, game }: Logged, version: number): LogEntry[] {
  const entries: LogEntry[] = [];
  for (
    let entry: LinkedEntry | null = lastEntry;
    entry && entries.length < game.version - version;
    entry = entry.earlier
  )
    entries.push(entry);
  return entries.reverse();
}

export function seatOf(stored: GameMeta, userId: string | null): Viewer {
  if (userId === null) return null;
  const seat = stored.occupants.findIndex((user) => user?.id === userId);
  return seat < 0 ? null : seat;
}

/** The version that a command made, if it has been accepted before. */
export function versionMadeBy(stored: StoredGame, commandKey: string | null): number | null {
  if (commandKey === null || !stored.commandKeys.has(commandKey)) return null;
  let { version } = stored.game;
  for (let entry: LinkedEntry | null = stored.lastEntry; entry; entry = entry.earlier, version--) {
    if (entry.commandKey === commandKey) return version;
  }
  return null;
}

/** Whether it is the turn of a seat that the server plays. */
export function computerToMove({ game, occupants }: StoredGame): boolean {
  return game.turn !== null && occupants[actorOf(game.turn)]?.kind === "computer";
}

/** A seat whose fleet the site must draw: a computer's, or that of someone who left without one. */
export function seatToPlaceFor({ game, occupants }: StoredGame): Seat | undefined {
  if (game.phase !== "placing") return undefined;
  return seatsIn(game).find((seat) => {
    const { board, left } = atSeat(game.players, seat);
    return !board && (left !== null || occupants[seat]?.kind === "computer");
  });
}

/** The people and bots who have not left. */
export function livePlayersIn({ game, occupants }: StoredGame): Seat[] {
  return seatsPlaying(game).filter(
    (seat) => occupants[seat] && occupants[seat].kind !== "computer",
  );
}

/** What features are told of a game that has ended. */
export interface FinishedGame extends Pick<GameMeta, "id" | "occupants"> {
  readonly mode: Mode;
  readonly outcome: Outcome;
  /** Whether it ended before every player had had a few turns. */
  readonly endedEarly: boolean;
  /** The play time of its last event. */
  readonly movedAt: number;
}

export function finishedGameOf(stored: StoredGame): FinishedGame | null {
  const { id, occupants, game, movedAt } = stored;
  if (!game.outcome) return null;
  const endedEarly = game.players.some(({ moves }) => moves.length < FEWEST_TURNS);
  return { id, occupants, mode: modeOf(game.rules), outcome: game.outcome, endedEarly, movedAt };
}

export function hasComputer({ occupants }: Pick<GameMeta, "occupants">): boolean {
  return occupants.some((user) => user?.kind === "computer");
}

/** Whether it is one person or bot against one computer. */
export function isAgainstComputer(game: Pick<GameMeta, "occupants">): boolean {
  return game.occupants.length === 2 && hasComputer(game);
}

/** Those whom a change to this game concerns. */
export function userIdsIn({ occupants, invited }: GameMeta): string[] {
  const ids = occupants.filter((user) => user !== null).map((user) => user.id);
  return invited && !ids.includes(invited.id) ? [...ids, invited.id] : ids;
}

/** With `showsRematch`, a spectator is told where an unlisted rematch is. */
export function viewFor(
  stored: StoredGame,
  viewer: Viewer,
  downtime: number,
  showsRematch = false,
): View {
  const { id, origin, listed, rated, invited, series, game } = stored;
  const { countsUntil } = stored.notes;
  const hasEndedInTime = game.outcome !== null && stored.movedAt <= (countsUntil ?? 0);
  // At a table, anyone who is seated may pass the link on.
  const inviteCode = viewer !== null && game.phase === "waiting" ? stored.inviteCode : null;
  return {
    id,
    ...viewOf(game, contextOf(stored, downtime, showsRematch), viewer),
    ...stored.notes,
    // A tournament's id lets one in, so an unlisted game's link must not give it away.
    tournamentId: viewer !== null || listed ? stored.notes.tournamentId : null,
    countsUntil: countsUntil === null || hasEndedInTime ? null : countsUntil + downtime,
    origin,
    listed,
    rated,
    series,
    inviteCode,
    invited: invited && identityOf(invited),
  };
}

export function eventsFor(
  stored: StoredGame,
  viewer: Viewer,
  after: number,
  downtime: number,
  showsRematch = false,
): ViewerEvent[] {
  const context = contextOf(stored, downtime, showsRematch);
  return entriesAfter(stored, after).map(({ event, at }, index) => {
    const shown = eventFor(stored.game, event, after + index + 1, context, viewer);
    return at === undefined ? shown : Object.assign(shown, { at });
  });
}

function contextOf(
  { occupants, listed }: StoredGame,
  downtime: number,
  showsRematch: boolean,
): ViewContext<Identity> {
  const players = occupants.map((user) => user && identityOf(user));
  return { players, timeOffset: downtime, showsRematch: showsRematch || listed };
}
