import { EventEmitter } from "node:events";
import {
  awaitsPresence,
  type Command,
  deadlineOf,
  decide,
  type GameEvent,
  isRefusal,
  type Moment,
  outcomeIn,
  type Random,
  withSeat,
} from "@/lib/rules";
import type { User } from "../auth/user";
import { isOutOfRoom } from "../db/disk-room";
import { rateGame } from "../ratings/ratings";
import { Refused } from "../refused";
import type { PlayClock } from "../site/play-clock";
import type { Attendance } from "./attendance";
import type { Consequence, GameStore } from "./game-store";
import type { LiveGames } from "./live-games";
import { openRematch } from "./new-game";
import { reviseGame } from "./revision";
import { computerToMove, type StoredGame, withEntry } from "./stored-game";

export interface Proposal {
  readonly command: Command;
  readonly commandKey?: string | null;
  /** Who takes the empty seat, for a command to join. */
  readonly joiner?: User;
}

/**
 * Says what to do to a game as it now stands: a command, or null for nothing. It may throw
 * Refused, and it is asked again if the game proves to have moved.
 */
export type Proposer = (stored: StoredGame) => Proposal | null;

/** The one way that a game changes: decide, commit, and only then let anyone know. */
export class Referee extends EventEmitter<{ committed: [stored: StoredGame] }> {
  constructor(
    private readonly live: LiveGames,
    private readonly store: GameStore,
    private readonly clock: PlayClock,
    private readonly attendance: Attendance,
    private readonly random: Random,
  ) {
    super();
  }

  /** Gives the game just after the command, or as it now stands if there was nothing to do. */
  run(gameId: string, propose: Proposer): Promise<StoredGame> {
    return this.live.inTurn(gameId, () => this.#run(gameId, propose));
  }

  /** Shows the current game to `look`, and holds it still until that returns. */
  inspect<T>(gameId: string, look: (stored: StoredGame) => T): Promise<T> {
    // With a full disk the clock stands still, and a game can be seen though not moved.
    const asItStands = (error: unknown): Promise<StoredGame> =>
      isOutOfRoom(error) ? this.live.current(gameId) : Promise.reject(error);
    return this.live.inTurn(gameId, async () =>
      look(await this.#run(gameId, () => null).catch(asItStands)),
    );
  }

  async #run(gameId: string, propose: Proposer): Promise<StoredGame> {
    let stored = await this.live.likely(gameId);
    for (;;) {
      await this.clock.catchUp();
      const duty = this.#dutyIn(stored);
      const result = await this.#attempt(stored, duty ? () => ({ command: duty }) : propose);
      if (result && !(result instanceof Refused)) {
        if (!duty) return result;
        stored = result;
        continue;
      }
      // Nothing was stored. That is the answer only if our copy of the game was up to date.
      const current = await this.live.current(gameId);
      if (current.game.version === stored.game.version && current.revision === stored.revision) {
        if (result) throw result;
        return current;
      }
      stored = current;
    }
  }

  /** What the clock demands before anything else is heard. A computer is never timed out. */
  #dutyIn(stored: StoredGame): Command | null {
    const deadline = deadlineOf(stored.game);
    if (deadline !== null && deadline <= this.clock.now() && !computerToMove(stored)) {
      return { type: "time_out" };
    }
    const mayStart = awaitsPresence(stored.game) && this.attendance.bothPresent(stored);
    return mayStart ? { type: "start_clock" } : null;
  }

  async #attempt(stored: StoredGame, propose: Proposer): Promise<StoredGame | Refused | null> {
    try {
      const proposal = propose(stored);
      return proposal && (await this.#commit(stored, proposal));
    } catch (error) {
      if (error instanceof Refused) return error;
      throw error;
    }
  }

  async #commit(stored: StoredGame, proposal: Proposal): Promise<StoredGame | null> {
    const { command, commandKey = null, joiner } = proposal;
    const seated = joiner
      ? { ...stored, occupants: withSeat(stored.occupants, 1, joiner) }
      : stored;
    const moment = { now: this.clock.now(), bothPresent: this.attendance.bothPresent(seated) };
    const event = decide(stored.game, command, moment);
    if (isRefusal(event)) throw Refused.byRules(event);

    const entry = { event, commandKey };
    const next = withEntry(seated, entry, moment.now);
    const consequence = this.#consequenceOf(event, next, moment);
    if (!(await this.store.append(next, entry, consequence))) return null;
    this.live.adopt(next);
    this.emit("committed", next);
    return consequence && next.rated ? this.live.current(next.id) : next;
  }

  #consequenceOf(event: GameEvent, next: StoredGame, moment: Moment): Consequence | null {
    if (event.type === "rematch_started") {
      const rematch = openRematch(next, event.rematchId, moment, this.random);
      return (queries) => this.store.insert(queries, rematch);
    }
    const winner = outcomeIn(event)?.winner ?? null;
    if (!next.rated || (winner === null && event.type !== "joined")) return null;
    // Joining or ending a rated game changes the ratings that it shows.
    return async (queries) => {
      if (winner !== null) await rateGame(queries, next, winner, new Date(this.clock.wall()));
      await reviseGame(queries, next.id);
    };
  }
}
