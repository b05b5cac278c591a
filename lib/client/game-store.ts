import { nanoid } from "nanoid";
import type { PlayerCommandInput } from "@/lib/protocol/commands";
import { isFailure, type Problem } from "@/lib/protocol/errors";
import type { ServerMessages, Snapshot } from "@/lib/protocol/socket";
import type { ViewerEvent } from "@/lib/protocol/view";
import { advanceView } from "@/lib/protocol/view";
import { ask, connection, onEachConnect } from "./connection";
import type { GameState } from "./game-session";
import { refineTime } from "./server-time";

const GAMES_RECALLED = 20;

/** Back and Forward bring a page as it was first drawn, so games that were left are kept here. */
const lastSeen = new Map<string, GameState>();

/** One game as this browser knows it: a snapshot, advanced by events and repaired after gaps. */
export class GameStore {
  #state: GameState;
  readonly #listeners = new Set<() => void>();
  readonly #gameId: string;
  #following = false;

  constructor(drawn: Snapshot) {
    this.#gameId = drawn.view.id;
    const seen = lastSeen.get(this.#gameId);
    const isLater = seen?.view.seat === drawn.view.seat && seen.view.version > drawn.view.version;
    const { view, events, presence } = isLater ? seen : drawn;
    this.#state = {
      view,
      events,
      presence,
      link: "connecting",
      retrying: null,
      syncCount: 0,
      timeSync: null,
      stoppedAt: null,
    };
  }

  readonly state = (): GameState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Follows the game until the function that this gives is called. */
  follow(): () => void {
    const socket = connection();
    const gameId = this.#gameId;
    const lose = (): void => this.#update({ link: "lost" });
    // `performance.now()` can stand still while a device sleeps.
    const resync = (): void => void (document.hidden || this.#sync());
    this.#following = true;
    socket.on("event", this.#hearEvent).on("view", this.#hearView);
    socket.on("presence", this.#hearPresence).on("disconnect", lose).on("connect_error", lose);
    document.addEventListener("visibilitychange", resync);
    const stopSyncing = onEachConnect(() => void this.#sync());
    return () => {
      this.#following = false;
      lastSeen.delete(gameId);
      lastSeen.set(gameId, this.#state);
      for (const old of [...lastSeen.keys()].slice(0, -GAMES_RECALLED)) lastSeen.delete(old);
      stopSyncing();
      document.removeEventListener("visibilitychange", resync);
      socket.off("event", this.#hearEvent).off("view", this.#hearView);
      socket.off("presence", this.#hearPresence).off("disconnect", lose).off("connect_error", lose);
      if (socket.connected) socket.emit("unwatch", { gameId });
    };
  }

  readonly send = async (command: PlayerCommandInput): Promise<Problem | null> => {
    const message = { ...command, gameId: this.#gameId, commandId: nanoid() };
    const answer = await ask(
      (socket) => socket.emitWithAck("command", message),
      (retrying) => this.#update({ retrying }),
    );
    if (this.#state.retrying) this.#update({ retrying: null });
    if (isFailure(answer)) return answer.error;
    if (answer.version > this.#state.view.version) await this.#sync();
    return null;
  };

  async #sync(fromStart = false): Promise<void> {
    const request = { gameId: this.#gameId, after: fromStart ? 0 : this.#state.view.version };
    let askedAt = 0;
    const answer = await ask(async (socket) => {
      askedAt = performance.now();
      return this.#following ? socket.emitWithAck("watch", request) : {};
    });
    if (isFailure(answer)) {
      this.#update({ link: "lost" });
      // The socket can outlast the database, and then no reconnection would bring us back here.
      const mayPass = answer.error.code === "unavailable" && connection().connected;
      return mayPass ? this.#sync(fromStart) : undefined;
    }
    if (!isSnapshot(answer)) return;
    const { view, events, presence, serverTime } = answer;
    // Another seat was shown other things, and a restored backup has another history.
    const unrelated = view.seat !== this.#state.view.seat || view.version < request.after;
    if (unrelated && !fromStart) return this.#sync(true);
    const timeSync = { serverTime, at: askedAt };
    const known = this.#state.events.slice(0, request.after);
    const syncCount = this.#state.syncCount + 1;
    this.#update({
      view,
      events: [...known, ...events],
      presence,
      link: "live",
      syncCount,
      timeSync,
    });
    if (!fromStart) this.#revealCounts();
    if (view.turnSeconds !== null)
      void refineTime(timeSync, (better) => this.#update({ timeSync: better }));
  }

  readonly #hearEvent: ServerMessages["event"] = (event) => {
    const { view, events } = this.#state;
    if (event.gameId !== this.#gameId || event.version <= view.version) return;
    if (event.version > view.version + 1) return void this.#sync();
    this.#update({ view: advanceView(view, event), events: [...events, event] });
    this.#revealCounts();
  };

  /** The end reveals the results that earlier events only counted, and the replay shows them. */
  #revealCounts(): void {
    const { view, events } = this.#state;
    const isCounted = (event: ViewerEvent): boolean =>
      event.type === "fired" && event.shots.some((shot) => shot.result === "unknown");
    if (view.outcome && view.outcome.winner !== null && events.some(isCounted))
      void this.#sync(true);
  }

  readonly #hearView: ServerMessages["view"] = ({ gameId }) => {
    if (gameId === this.#gameId) void this.#sync();
  };

  readonly #hearPresence: ServerMessages["presence"] = ({ gameId, ...presence }) => {
    if (gameId === this.#gameId) this.#update({ presence });
  };

  #update(changes: Partial<GameState>): void {
    const next = { ...this.#state, ...changes };
    // A device that knows itself to be offline has no reason to think that the server is down.
    const isStopped = next.link === "lost" ? navigator.onLine : next.presence.paused;
    this.#state = { ...next, stoppedAt: isStopped ? (next.stoppedAt ?? performance.now()) : null };
    for (const listener of this.#listeners) listener();
  }
}

function isSnapshot(answer: object): answer is Snapshot {
  return "view" in answer;
}
