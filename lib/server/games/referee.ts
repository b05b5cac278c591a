import { awaitsPresence, type Command, deadlineOf, decide, isRefusal } from "@/lib/rules";
import { isOutOfRoom } from "@/lib/server/platform/db/disk-room";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { refusedByRules } from "@/lib/server/platform/refused";
import { storeIfUnchanged } from "@/lib/server/platform/store-if-unchanged";
import type { User } from "@/lib/server/platform/users";
import type { FleetSearcher } from "./fleet-searches";
import type { GamePresence } from "./game-presence";
import type { GameRepository } from "./game-repository";
import type { GameEvents, GameHooks } from "./hooks";
import type { LiveGames } from "./live-games";
import { checkLogQuota } from "./quotas";
import {
  computerToMove,
  type StoredGame,
  seatToPlaceFor,
  storedGameOf,
  withEntry,
} from "./stored-game";
import type { TransactionalEffects } from "./transactional-effects";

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
    private readonly gamePresence: GamePresence,
    private readonly hooks: GameHooks,
    private readonly effects: TransactionalEffects,
    private readonly events: GameEvents,
    private readonly fleets: FleetSearcher,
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
      let hasSettled = false;
      stored = await storeIfUnchanged(stored, {
        attempt: async (known) => {
          await this.clock.accountForDowntime();
          if (awaitsPresence(known.game)) await this.gamePresence.askElsewhere(known);
          const overdue = (await this.#missingFleet(known)) ?? this.#overdueCommand(known);
          const proposal = overdue ? { command: overdue } : await propose(known);
          const next = proposal && (await this.#commit(known, proposal));
          hasSettled = overdue !== null && next !== null;
          return next;
        },
        reload: () => this.live.current(gameId),
        isSame: (a, b) => a.game.version === b.game.version && a.revision === b.revision,
      });
      // What the clock demanded came first, and the proposal is still to be heard.
      if (!hasSettled) return stored;
    }
  }

  /** A fleet that the site owes a game comes before anything else, so that nobody waits for it. */
  async #missingFleet(stored: StoredGame): Promise<Command | null> {
    const seat = seatToPlaceFor(stored);
    if (seat === undefined) return null;
    const { rules } = stored.game;
    const placements = await (this.hooks.fleetFor(stored, rules, seat) ??
      this.fleets.run(stored.id, "drawFleet", rules));
    return { type: "place", seat, placements };
  }

  /** What the clock demands before anything else is heard. A computer is never timed out. */
  #overdueCommand(stored: StoredGame): Command | null {
    const deadline = deadlineOf(stored.game);
    if (deadline !== null && deadline <= this.clock.now() && !computerToMove(stored)) {
      return { type: "time_out" };
    }
    const mayStart = awaitsPresence(stored.game) && this.gamePresence.allPresent(stored);
    return mayStart ? { type: "start_clock" } : null;
  }

  async #commit(stored: StoredGame, proposal: Proposal): Promise<StoredGame | null> {
    const { command, commandKey = null, joiner } = proposal;
    if (joiner) for (const hook of this.hooks.for(stored)) await hook.admit?.(stored, joiner);
    const seated = joiner
      ? { ...stored, occupants: stored.occupants.with(stored.occupants.indexOf(null), joiner) }
      : stored;
    // Only a clock that is still to start depends on who is there.
    if (stored.game.turnSeconds !== null && stored.game.phase !== "battle")
      await this.gamePresence.askElsewhere(seated);
    const moment = { now: this.clock.now(), allPresent: this.gamePresence.allPresent(seated) };
    const event = decide(stored.game, command, moment);
    if (isRefusal(event)) throw refusedByRules(event);

    checkLogQuota(stored, command);
    const entry = { event, commandKey, at: event.type === "fired" ? this.clock.wall() : undefined };
    const occupants =
      event.type === "reseated"
        ? event.from.map((seat) => stored.occupants[seat ?? -1] ?? null)
        : seated.occupants;
    const next = storedGameOf(
      occupants === stored.occupants ? stored : { ...stored, occupants },
      withEntry(stored, entry),
      moment.now,
    );
    const effect = await this.effects.of(event, next, moment.allPresent);
    if (!(await this.repository.append(next, effect))) return null;

    this.live.adopt(next);
    this.events.emit("committed", next);
    if (next.game.full && !stored.game.full) this.events.emit("seated", next);
    return effect && this.hooks.addNotesTo(next) ? this.live.current(next.id) : next;
  }
}
