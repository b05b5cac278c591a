import { EventEmitter } from "node:events";
import {
  awaitsPresence,
  type Command,
  deadlineOf,
  decide,
  type GameEvent,
  isRefusal,
  outcomeIn,
  withSeat,
} from "@/lib/rules";
import type { User } from "../auth/user";
import type { Queries } from "../db/database";
import { isOutOfRoom } from "../db/disk-room";
import { rateGame } from "../ratings/ratings";
import { Refused } from "../refused";
import type { PlayClock } from "../site/play-clock";
import type { Attendance } from "./attendance";
import type { Consequence, GameStore } from "./game-store";
import type { LiveGames } from "./live-games";
import { openRematch } from "./new-game";
import type { Planner } from "./planner";
import { insistOnRoomForGame, insistOnRoomInLog } from "./quotas";
import { reviseGame } from "./revision";
import { writeRematchRoles } from "./seat-rows";
import { computerToMove, type StoredGame, userIdsIn, withEntry } from "./stored-game";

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
export type Proposer = (stored: StoredGame) => Proposal | null | Promise<Proposal | null>;

interface RefereeEvents {
  /** A game has been made, or has moved. */
  committed: [stored: StoredGame];
  /** A game has both its players. */
  seated: [stored: StoredGame];
}

/** The one way that a game changes: decide, commit, and only then let anyone know. */
export class Referee extends EventEmitter<RefereeEvents> {
  constructor(
    private readonly live: LiveGames,
    private readonly store: GameStore,
    private readonly clock: PlayClock,
    private readonly attendance: Attendance,
    private readonly planner: Planner,
  ) {
    super();
  }

  /** Gives the game just after the command, or as it now stands if there was nothing to do. */
  run(gameId: string, propose: Proposer): Promise<StoredGame> {
    return this.live.inTurn(gameId, () => this.#run(gameId, propose));
  }

  /** Shows the current game to `look`, and holds it still until that returns. */
  inspect<T>(gameId: string, look: (stored: StoredGame) => T | Promise<T>): Promise<T> {
    // With a full disk the clock stands still, and a game can be seen though not moved.
    const asItStands = (error: unknown): Promise<StoredGame> =>
      isOutOfRoom(error) ? this.live.current(gameId) : Promise.reject(error);
    return this.live.inTurn(gameId, async () =>
      look(await this.#run(gameId, () => null).catch(asItStands)),
    );
  }

  /** Call once the transaction that made a game has committed. */
  announceNew(stored: StoredGame): void {
    this.emit("committed", stored);
    if (stored.game.full) this.emit("seated", stored);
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
      const proposal = await propose(stored);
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

    insistOnRoomInLog(stored, command);
    const entry = { event, commandKey };
    const next = withEntry(seated, entry, moment.now);
    const rematch =
      event.type === "rematch_started"
        ? await openRematch(next, event.rematchId, moment, this.planner)
        : null;
    const consequence = this.#consequenceOf(event, next, rematch);
    if (!(await this.store.append(next, entry, consequence))) return null;
    this.live.adopt(next);
    this.emit("committed", next);
    if (joiner) this.emit("seated", next);
    if (rematch) this.announceNew(rematch);
    return consequence && next.rated ? this.live.current(next.id) : next;
  }

  #consequenceOf(
    event: GameEvent,
    next: StoredGame,
    rematch: StoredGame | null,
  ): Consequence | null {
    if (event.type === "joined") {
      const joinerId = `${next.occupants[1]?.id}`;
      const write = async (queries: Queries): Promise<void> => {
        // The append has already seated them.
        await insistOnRoomForGame(queries, joinerId, next.id);
        if (next.rated) await reviseGame(queries, next.id);
      };
      return { holds: [joinerId], write };
    }
    if (event.type.startsWith("rematch_")) {
      const write = async (queries: Queries): Promise<void> => {
        await writeRematchRoles(queries, next);
        if (!rematch) return;
        for (const userId of userIdsIn(rematch))
          await insistOnRoomForGame(queries, userId, rematch.id);
        await this.store.insert(queries, rematch);
      };
      return { holds: event.type === "rematch_declined" ? [] : userIdsIn(next), write };
    }
    const winner = outcomeIn(event)?.winner ?? null;
    if (!next.rated || winner === null) return null;
    const write = async (queries: Queries): Promise<void> => {
      await rateGame(queries, next, winner, new Date(this.clock.wall()));
      await reviseGame(queries, next.id);
    };
    return { holds: [], write };
  }
}
