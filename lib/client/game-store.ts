import type { PlayerCommandInput } from "@/lib/protocol/commands";
import type { Problem } from "@/lib/protocol/errors";
import type { Presence, ServerMessages, Snapshot } from "@/lib/protocol/socket";
import { advance, type View, type ViewerEvent } from "@/lib/rules";
import { isFailure, newCommandId } from "./api";
import { ask, connection, onEachConnect } from "./connection";

export interface GameState {
  readonly view: View;
  /** Every event from the first, as this viewer may see it. */
  readonly events: readonly ViewerEvent[];
  readonly presence: Presence;
  readonly link: "connecting" | "live" | "lost";
  /** Whether a command has been told to try again, and is doing so. */
  readonly retrying: boolean;
  /** The server's time, and this device's `performance.now()` at that moment. Null until live. */
  readonly timeSync: { readonly serverTime: number; readonly at: number } | null;
}

/** One game as this browser knows it: a snapshot, advanced by events and repaired after gaps. */
export class GameStore {
  #state: GameState;
  readonly #listeners = new Set<() => void>();
  readonly #gameId: string;
  #following = false;

  constructor({ view, events, presence }: Snapshot) {
    this.#gameId = view.id;
    this.#state = { view, events, presence, link: "connecting", retrying: false, timeSync: null };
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
      stopSyncing();
      document.removeEventListener("visibilitychange", resync);
      socket.off("event", this.#hearEvent).off("view", this.#hearView);
      socket.off("presence", this.#hearPresence).off("disconnect", lose).off("connect_error", lose);
      if (socket.connected) socket.emit("unwatch", { gameId });
    };
  }

  /** Null means that the command is stored and its event is in the state. */
  readonly send = async (command: PlayerCommandInput): Promise<Problem | null> => {
    const message = { ...command, gameId: this.#gameId, commandId: newCommandId() };
    const answer = await ask(
      (socket) => socket.emitWithAck("command", message),
      () => this.#update({ retrying: true }),
    );
    if (this.#state.retrying) this.#update({ retrying: false });
    if (isFailure(answer)) return answer.error;
    if (answer.version > this.#state.view.version) await this.#sync();
    return null;
  };

  async #sync(fromStart = false): Promise<void> {
    const request = { gameId: this.#gameId, after: fromStart ? 0 : this.#state.view.version };
    const answer = await ask(async (socket) =>
      this.#following ? socket.emitWithAck("watch", request) : {},
    );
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
    this.#update({
      view,
      events: [...this.#state.events.slice(0, request.after), ...events],
      presence,
      link: "live",
      timeSync: { serverTime, at: performance.now() },
    });
  }

  readonly #hearEvent: ServerMessages["event"] = (event) => {
    const { view, events } = this.#state;
    if (event.gameId !== this.#gameId || event.version <= view.version) return;
    if (event.version > view.version + 1) return void this.#sync();
    this.#update({ view: advance(view, event), events: [...events, event] });
  };

  readonly #hearView: ServerMessages["view"] = ({ gameId }) => {
    if (gameId === this.#gameId) void this.#sync();
  };

  readonly #hearPresence: ServerMessages["presence"] = ({ gameId, ...presence }) => {
    if (gameId === this.#gameId) this.#update({ presence });
  };

  #update(changes: Partial<GameState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

function isSnapshot(answer: object): answer is Snapshot {
  return "view" in answer;
}
