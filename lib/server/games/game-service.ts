import type { PlayerCommand } from "@/lib/protocol/commands";
import type { Snapshot } from "@/lib/protocol/socket";
import type { Placement } from "@/lib/rules";
import {
  awaitsPresence,
  type Command,
  otherSeat,
  SEATS,
  type Seat,
  type View,
  type ViewerEvent,
} from "@/lib/rules";
import type { User } from "../auth/user";
import type { RematchRole } from "../db/generated/enums";
import { Refused } from "../refused";
import { newGameId } from "../site/ids";
import type { Limits } from "../site/limits";
import type { PlayClock } from "../site/play-clock";
import type { Attendance } from "./attendance";
import type { Audience, Watcher } from "./audience";
import type { GameStore } from "./game-store";
import { matches } from "./live-games";
import type { Planner } from "./planner";
import { insistOnRoomInLog } from "./quotas";
import type { Proposal, Referee } from "./referee";
import { eventsFor, type StoredGame, seatOf, versionMadeBy, viewFor } from "./stored-game";

export interface Acceptance {
  /** The version that the command made, now or when it was first sent. */
  readonly version: number;
  view(): View;
}

export interface Watch {
  readonly snapshot: Snapshot;
  stop(): void;
}

/** What players and spectators can do with a game, whichever way they reach the server. */
export class GameService {
  constructor(
    private readonly store: GameStore,
    private readonly referee: Referee,
    private readonly audience: Audience,
    private readonly attendance: Attendance,
    private readonly clock: PlayClock,
    private readonly planner: Planner,
    private readonly limits: Limits,
  ) {}

  async command(gameId: string, user: User, sent: PlayerCommand): Promise<Acceptance> {
    await this.limits.spend("commands", user.id);
    this.attendance.noteRequest(gameId, user.id);
    let stored = await this.referee.run(gameId, (game) => this.#propose(game, user, sent));
    if (sent.type === "rematch") stored = await this.referee.run(gameId, computerAccepts);
    const seat = seatOf(stored, user.id);
    return {
      version: versionMadeBy(stored, commandKeyOf(seat, sent)) ?? stored.game.version,
      view: () => viewFor(stored, seat, this.clock.downtime),
    };
  }

  /** Resigns for a user who is leaving the site, unless the game is over. */
  async giveUp(gameId: string, userId: string): Promise<void> {
    await this.referee.run(gameId, (stored) => {
      const seat = seatOf(stored, userId);
      return seat === null || stored.game.outcome ? null : { command: { type: "resign", seat } };
    });
  }

  /** Takes back a user's offers, or declines those made to them. */
  async closeRematchOffers(userId: string, roles: RematchRole[]): Promise<void> {
    for (const gameId of await this.store.gamesWithRematchOffer(userId, roles)) {
      await this.referee.run(gameId, (stored) => {
        const seat = seatOf(stored, userId);
        const { offeredBy, gameId: rematchId } = stored.game.rematch;
        if (seat === null || offeredBy === null || rematchId) return null;
        const role = offeredBy === seat ? "offering" : "asked";
        return roles.includes(role) ? { command: { type: "decline_rematch", seat } } : null;
      });
    }
  }

  view(gameId: string, user: User | null): Promise<View> {
    return this.#read(gameId, user, (stored, showsRematch) =>
      viewFor(stored, seatOf(stored, user?.id ?? null), this.clock.downtime, showsRematch),
    );
  }

  events(gameId: string, user: User | null, after: number): Promise<ViewerEvent[]> {
    return this.#read(gameId, user, (stored, showsRematch) =>
      eventsFor(stored, seatOf(stored, user?.id ?? null), after, this.clock.downtime, showsRematch),
    );
  }

  /** For pages: the game with all its events, or null if there is no such game. */
  async snapshot(gameId: string, user: User | null): Promise<Snapshot | null> {
    try {
      return await this.#read(gameId, null, (stored, showsRematch) =>
        this.audience.snapshot(stored, user?.id ?? null, 0, showsRematch),
      );
    } catch (error) {
      if (error instanceof Refused && error.code === "unknown_game") return null;
      throw error;
    }
  }

  /** Subscribes and takes the snapshot in one step, so that no event falls between them. */
  watch(gameId: string, watcher: Watcher, after?: number): Promise<Watch> {
    if (watcher.userId) this.attendance.noteRequest(gameId, watcher.userId);
    return this.#read(gameId, null, (stored, isPublic) => {
      const stop = this.audience.add(stored, watcher);
      const showsRematch = isPublic || this.audience.sawLive(gameId, watcher);
      const known = after ?? stored.game.version;
      return {
        snapshot: this.audience.snapshot(stored, watcher.userId, known, showsRematch),
        stop,
      };
    });
  }

  /** Finds changes to watched games that this process did not make, or did not hear succeed. */
  async refreshWatched(ids?: readonly string[]): Promise<void> {
    const watched = new Map(this.audience.watchedGames(ids).map((stored) => [stored.id, stored]));
    if (watched.size === 0) return;
    const behind = (await this.store.stamps([...watched.keys()])).filter((stamp) => {
      const told = watched.get(stamp.id);
      // A player may have arrived at another process, which starts a waiting clock.
      const mayStart = told && awaitsPresence(told.game) && this.attendance.bothPresent(told);
      return told && (!matches(told, stamp) || mayStart);
    });
    await Promise.all(behind.map(({ id }) => this.referee.inspect(id, () => {})));
  }

  /** A rematch is on its players' profiles once it is over, and so no longer worth hiding. */
  #read<T>(
    gameId: string,
    user: User | null,
    look: (stored: StoredGame, showsRematch: boolean) => T,
  ): Promise<T> {
    if (user) this.attendance.noteRequest(gameId, user.id);
    return this.referee.inspect(gameId, async (stored) => {
      const rematchId = stored.game.rematch.gameId;
      return look(stored, rematchId !== null && (await this.store.isOver(rematchId)));
    });
  }

  async #propose(stored: StoredGame, user: User, sent: PlayerCommand): Promise<Proposal | null> {
    const seat = seatOf(stored, user.id);
    if (seat === null) throw new Refused("not_your_game", "You are not playing in this game.");
    const commandKey = commandKeyOf(seat, sent);
    if (versionMadeBy(stored, commandKey) !== null) return null;
    if (sent.type === "place") {
      const placements = sent.ships ?? (await this.#randomFleet(stored, seat, user));
      return { command: { type: "place", seat, placements }, commandKey };
    }
    const command = this.#commandFor(stored, seat, sent);
    return command && { command, commandKey };
  }

  /** No fleet is drawn for a command that will be refused whatever the fleet. */
  async #randomFleet(stored: StoredGame, seat: Seat, user: User): Promise<Placement[]> {
    const { phase, rules } = stored.game;
    if (phase === "battle" || phase === "over") return [];
    insistOnRoomInLog(stored, { type: "place", seat, placements: [] });
    return this.planner.run(user.id, "drawFleet", rules);
  }

  #commandFor(
    stored: StoredGame,
    seat: Seat,
    sent: Exclude<PlayerCommand, { type: "place" }>,
  ): Command | null {
    const { version, phase, rematch } = stored.game;
    switch (sent.type) {
      case "fire":
        if (sent.version !== undefined && sent.version !== version) {
          const message = `The game is at version ${version}, not ${sent.version}.`;
          throw new Refused("stale_version", message);
        }
        return { type: "fire", seat, points: sent.cells };
      case "resign":
        if (sent.abortOnly && phase === "battle") {
          throw new Refused("battle_started", "The battle has begun, so it is too late to abort.");
        }
        return { type: "resign", seat };
      case "claim": {
        const opponentHasLeft = this.attendance.hasLeft(stored, otherSeat(seat));
        return { type: "claim", seat, opponentHasLeft };
      }
      case "rematch": {
        const alreadyAsked = rematch.offeredBy === seat || rematch.gameId !== null;
        if (alreadyAsked) return null;
        if (phase === "over" && stored.occupants[otherSeat(seat)]?.kind === "deleted") {
          throw new Refused("no_rematch", "Your opponent has deleted their account.");
        }
        return { type: "rematch", seat, gameId: newGameId() };
      }
      default:
        return { type: sent.type, seat };
    }
  }
}

function commandKeyOf(seat: Seat | null, { commandId }: PlayerCommand): string | null {
  return commandId === undefined ? null : `${seat}:${commandId}`;
}

function computerAccepts({ game, occupants }: StoredGame): Proposal | null {
  const seat = SEATS.find((each) => occupants[each]?.kind === "computer");
  if (seat === undefined || game.rematch.offeredBy === null || game.rematch.gameId) return null;
  return { command: { type: "rematch", seat, gameId: newGameId() } };
}
