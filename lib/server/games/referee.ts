import { awaitsPresence, type Command, deadlineOf, decide, isRefusal, withSeat } from "@/lib/rules";
import { isOutOfRoom } from "@/lib/server/platform/db/disk-room";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { Refused, refusedByRules } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import type { Attendance } from "./attendance";
import type { Consequences } from "./consequences";
import type { GameRepository } from "./game-repository";
import type { GameEvents, GameHooks } from "./hooks";
import type { LiveGames } from "./live-games";
import { checkLogQuota } from "./quotas";
import { appendAndIndex, computerToMove, type StoredGame } from "./stored-game";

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

/** The one way that a game changes: decide, commit, and only then let anyone know. */
export class Referee {
  constructor(
    private readonly live: LiveGames,
    private readonly repository: GameRepository,
    private readonly clock: PlayClock,
    private readonly attendance: Attendance,
    private readonly hooks: GameHooks,
    private readonly consequences: Consequences,
    private readonly events: GameEvents,
  ) {}

  /** Gives the game just after the command, or as it now stands if there was nothing to do. */
  run(gameId: string, propose: Proposer): Promise<StoredGame> {
    return this.live.inTurn(gameId, () => this.#run(gameId, propose));
  }

  /** Commits what the clock demands, then shows the game to `look` and holds it still meanwhile. */
  settleAndRead<T>(gameId: string, look: (stored: StoredGame) => T | Promise<T>): Promise<T> {
    // With a full disk the clock stands still, and a game can be seen though not moved.
    const asItStands = (error: unknown): Promise<StoredGame> =>
      isOutOfRoom(error) ? this.live.current(gameId) : Promise.reject(error);
    return this.live.inTurn(gameId, async () =>
      look(await this.#run(gameId, () => null).catch(asItStands)),
    );
  }

  async #run(gameId: string, propose: Proposer): Promise<StoredGame> {
    let stored = await this.live.cached(gameId);
    for (;;) {
      await this.clock.accountForDowntime();
      const overdue = this.#overdueCommand(stored);
      const result = await this.#attempt(stored, overdue ? () => ({ command: overdue }) : propose);
      if (result && !(result instanceof Refused)) {
        if (!overdue) return result;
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
  #overdueCommand(stored: StoredGame): Command | null {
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
    if (joiner) for (const hook of this.hooks.for(stored)) await hook.admit?.(stored, joiner);
    const seated = joiner
      ? { ...stored, occupants: withSeat(stored.occupants, 1, joiner) }
      : stored;
    const moment = { now: this.clock.now(), bothPresent: this.attendance.bothPresent(seated) };
    const event = decide(stored.game, command, moment);
    if (isRefusal(event)) throw refusedByRules(event);

    checkLogQuota(stored, command);
    const entry = { event, commandKey, at: event.type === "fired" ? this.clock.wall() : undefined };
    const next = appendAndIndex(seated, entry, moment.now);
    const consequence = await this.consequences.of(event, next, moment.bothPresent);
    if (!(await this.repository.append(next, entry, consequence))) return null;

    this.live.adopt(next);
    this.events.emit("committed", next);
    if (joiner) this.events.emit("seated", next);
    return consequence && this.hooks.addNotesTo(next) ? this.live.current(next.id) : next;
  }
}
