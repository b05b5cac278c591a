import { setImmediate } from "node:timers/promises";
import { isSheltered } from "@/lib/protocol/players";
import type { Presence, Snapshot } from "@/lib/protocol/socket";
import type { View, ViewerEvent } from "@/lib/protocol/view";
import type { Viewer } from "@/lib/rules";
import { seatsIn } from "@/lib/rules";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import type { ProcessPresence } from "@/lib/server/platform/process-presence";
import type { User } from "@/lib/server/platform/users";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import type { GamePresence } from "./game-presence";
import { involvesShelter } from "./shelter";
import { eventsFor, type StoredGame, seatOf, userIdsIn, viewFor } from "./stored-game";

/** Shots are let through between these, so that a busy site does not stutter each second. */
const ROOMS_AT_A_TIME = 100;

/** A socket or a stream that follows one game. */
export interface Watcher {
  /** Whose seat it is shown, if they have one. */
  readonly userId: string | null;
  /** Who is really looking, also at a small board. */
  readonly viewer: User | null;
  /** False for a small board in a list, which is no spectator. */
  readonly isCounted: boolean;
  /** The socket, which is the same each time that it watches. */
  readonly connection?: SiteSocket;
  event(event: ViewerEvent): void;
  view?(view: View): void;
  presence?(presence: Presence): void;
  /** Ends its connection. Whoever may still watch comes back. */
  dismiss(): void;
}

interface Room {
  /** The state that every watcher has been told of. */
  told: StoredGame;
  toldPresence: string;
  toldSpectators: string;
  readonly watchers: Set<Watcher>;
  /** The connections that watched before the game ended. They may follow its rematch. */
  readonly witnesses: WeakSet<object>;
}

/** The one way out for live updates. Each watcher is sent only what their seat may see. */
export class GameBroadcaster {
  readonly #rooms = new Map<string, Room>();

  constructor(
    private readonly clock: PlayClock,
    private readonly gamePresence: GamePresence,
    private readonly presence: ProcessPresence,
  ) {
    presence.keepReading(() => this.watchedGames().flatMap((stored) => this.#keysOf(stored)));
  }

  /** Call before a first snapshot, which tells who is there. */
  async askElsewhere(stored: StoredGame): Promise<void> {
    if (this.presence.isShared && !this.#rooms.has(stored.id))
      await this.presence.read(this.#keysOf(stored));
  }

  #keysOf(stored: StoredGame): string[] {
    return [keyOf(stored), ...this.gamePresence.keysOf(stored)];
  }

  /** Adds a watcher who knows the game up to `stored`, and gives the function that removes them. */
  add(stored: StoredGame, watcher: Watcher): () => void {
    this.publish(stored);
    const room = this.#rooms.get(stored.id) ?? {
      told: stored,
      toldPresence: "",
      toldSpectators: "",
      watchers: new Set(),
      witnesses: new WeakSet(),
    };
    if (!this.#rooms.has(stored.id)) this.presence.put(keyOf(stored), 0);
    this.#rooms.set(stored.id, room);
    room.watchers.add(watcher);
    if (!stored.game.outcome) room.witnesses.add(watcher.connection ?? watcher);
    const depart = watcher.userId && this.gamePresence.arrive(stored.id, watcher.userId);
    this.#announceIfPlayer(room, watcher);
    let hasLeft = false;
    return () => {
      if (hasLeft) return;
      hasLeft = true;
      room.watchers.delete(watcher);
      if (depart) depart();
      if (this.#rooms.get(room.told.id) !== room) return;
      if (room.watchers.size > 0) return this.#announceIfPlayer(room, watcher);
      this.#rooms.delete(room.told.id);
      this.presence.remove(keyOf(room.told));
    };
  }

  sawLive(gameId: string, watcher: Watcher): boolean {
    return this.#rooms.get(gameId)?.witnesses.has(watcher.connection ?? watcher) ?? false;
  }

  snapshot(
    stored: StoredGame,
    userId: string | null,
    after: number,
    showsRematch: boolean,
  ): Snapshot {
    const viewer = seatOf(stored, userId);
    return {
      view: viewFor(stored, viewer, this.clock.downtime, showsRematch),
      events: eventsFor(stored, viewer, after, this.clock.downtime, showsRematch),
      presence: this.#presenceIn(stored, viewer !== null),
      serverTime: this.clock.wall(),
    };
  }

  /** Brings a game's watchers up to a committed state. */
  publish(stored: StoredGame): void {
    const room = this.#rooms.get(stored.id);
    if (!room || stored.game.version < room.told.game.version) return;
    const { told } = room;
    room.told = stored;
    // Someone new may be a child whom a spectator may not see, or a stranger to a child who watches.
    if (stored.occupants !== told.occupants && `${userIdsIn(stored)}` !== `${userIdsIn(told)}`)
      for (const watcher of shelterWatchersIn(room)) this.dismiss(stored.id, watcher);
    const { downtime } = this.clock;
    const eventsByAudience = new Map<Viewer | "latecomer", ViewerEvent[]>();
    for (const watcher of room.watchers) {
      const viewer = seatOf(stored, watcher.userId);
      const sawLive = viewer !== null || this.sawLive(stored.id, watcher);
      const audience = sawLive ? viewer : "latecomer";
      const events =
        eventsByAudience.get(audience) ??
        eventsFor(stored, viewer, told.game.version, downtime, sawLive);
      eventsByAudience.set(audience, events);
      for (const event of events) watcher.event(event);
      if (stored.revision !== told.revision || viewer !== seatOf(told, watcher.userId)) {
        watcher.view?.(viewFor(stored, viewer, downtime, sawLive));
      }
    }
  }

  /** For a feature with something of its own to tell: a game's watchers, and what they know of it. */
  watchersOf(
    gameId: string,
  ): { readonly told: StoredGame; readonly watchers: ReadonlySet<Watcher> } | undefined {
    return this.#rooms.get(gameId);
  }

  /** The spectators who are let in only by who is in which group. */
  shelterWatchers(): { readonly game: StoredGame; readonly watcher: Watcher }[] {
    return [...this.#rooms.values()].flatMap((room) =>
      shelterWatchersIn(room).map((watcher) => ({ game: room.told, watcher })),
    );
  }

  dismiss(gameId: string, watcher: Watcher): void {
    this.#rooms.get(gameId)?.watchers.delete(watcher);
    watcher.dismiss();
  }

  /** After downtime, every deadline that watchers hold has moved. */
  resendTimedViews(): void {
    for (const { told, watchers } of this.#rooms.values()) {
      const isTimed = told.game.turnSeconds !== null || told.notes.countsUntil !== null;
      if (!isTimed || told.game.phase === "over") continue;
      for (const watcher of watchers) {
        watcher.view?.(viewFor(told, seatOf(told, watcher.userId), this.clock.downtime));
      }
    }
  }

  async announcePresence(): Promise<void> {
    let announced = 0;
    for (const room of this.#rooms.values()) {
      this.#announce(room);
      if (this.presence.isShared)
        this.presence.put(keyOf(room.told), this.#spectatorsHere(room.told));
      if (++announced % ROOMS_AT_A_TIME === 0) await setImmediate();
    }
  }

  watchedGames(ids: Iterable<string> = this.#rooms.keys()): StoredGame[] {
    return [...ids].flatMap((id) => this.#rooms.get(id)?.told ?? []);
  }

  /** Spectators are counted at the next tick, so a crowd arriving does not message itself. */
  #announceIfPlayer(room: Room, watcher: Watcher): void {
    if (seatOf(room.told, watcher.userId) !== null) this.#announce(room);
  }

  #announce(room: Room): void {
    const { told, watchers } = room;
    const forPlayers = this.#presenceIn(told, true);
    const text = JSON.stringify(forPlayers);
    if (text === room.toldPresence) return;
    room.toldPresence = text;
    const forSpectators = this.#presenceIn(told, false);
    const isNewsToSpectators = JSON.stringify(forSpectators) !== room.toldSpectators;
    room.toldSpectators = JSON.stringify(forSpectators);
    for (const watcher of watchers) {
      if (seatOf(told, watcher.userId) !== null) watcher.presence?.(forPlayers);
      else if (isNewsToSpectators) watcher.presence?.(forSpectators);
    }
  }

  #presenceIn(stored: StoredGame, forPlayer: boolean): Presence {
    const elsewhere = this.presence
      .liveElsewhere<number>(keyOf(stored))
      .reduce((sum, count) => sum + count, 0);
    return {
      players: seatsIn(stored.game).map((seat) =>
        this.gamePresence.presenceOf(stored, seat, forPlayer),
      ),
      spectators: this.#spectatorsHere(stored) + elsewhere,
      paused: this.clock.isStopped,
    };
  }

  #spectatorsHere(stored: StoredGame): number {
    const spectators = new Set<unknown>();
    for (const watcher of this.#rooms.get(stored.id)?.watchers ?? []) {
      if (watcher.isCounted && seatOf(stored, watcher.userId) === null)
        spectators.add(watcher.userId ?? watcher);
    }
    return spectators.size;
  }
}

function shelterWatchersIn({ told, watchers }: Room): Watcher[] {
  return [...watchers].filter(
    ({ viewer }) =>
      involvesShelter(told, viewer) &&
      !(isSheltered(viewer) && seatOf(told, viewer?.id ?? null) !== null),
  );
}

/** A process that has this key hears of the game's moves and chat. Its value counts the spectators there. */
function keyOf({ id }: StoredGame): string {
  return `game:${id}`;
}
