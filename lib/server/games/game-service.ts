import type { PlayerCommand } from "@/lib/protocol/commands";
import type { Snapshot } from "@/lib/protocol/socket";
import type { View, ViewerEvent } from "@/lib/protocol/view";
import {
  awaitsPresence,
  type Command,
  otherSeat,
  type Placement,
  SEATS,
  type Seat,
} from "@/lib/rules";
import type { RematchRole } from "@/lib/server/platform/db/generated/enums";
import { newGameId } from "@/lib/server/platform/ids";
import type { Limits } from "@/lib/server/platform/limits";
import type { Metrics } from "@/lib/server/platform/metrics";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { Refused, refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { MOVES } from "@/lib/server/transport/callers";
import type { Attendance } from "./attendance";
import type { Audience, Watcher } from "./audience";
import type { FleetSearcher } from "./fleet-searches";
import type { GameRepository } from "./game-repository";
import { matches } from "./live-games";
import { checkLogQuota } from "./quotas";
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
    private readonly repository: GameRepository,
    private readonly referee: Referee,
    private readonly audience: Audience,
    private readonly attendance: Attendance,
    private readonly clock: PlayClock,
    private readonly fleets: FleetSearcher,
    private readonly limits: Limits,
    private readonly metrics: Metrics,
  ) {}

  async command(gameId: string, user: User, sent: PlayerCommand): Promise<Acceptance> {
    const arrivedAt = performance.now();
    await this.limits.spend(MOVES, user.id);
    this.attendance.noteRequest(gameId, user.id);
    let stored = await this.referee.run(gameId, (game) => this.#propose(game, user, sent));
    if (sent.type === "rematch") stored = await this.referee.run(gameId, computerAccepts);
    if (sent.type === "fire")
      this.metrics.shotSeconds.observe((performance.now() - arrivedAt) / 1000);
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

  /** For a game that no longer matters. It has no winner, unless `quitter` has walked out of it. */
  async callOff(gameId: string, quitter: Seat | null): Promise<void> {
    await this.referee.run(gameId, ({ game }) => {
      if (game.outcome) return null;
      return {
        command: quitter === null ? { type: "call_off" } : { type: "resign", seat: quitter },
      };
    });
  }

  /** Ends a game against whoever it waits for, unless it has moved on from `version`. */
  async abandon(gameId: string, version: number): Promise<void> {
    await this.referee.run(gameId, ({ game }) =>
      game.version === version ? { command: { type: "abandon" } } : null,
    );
  }

  /** Takes back a user's offers, or declines those made to them. */
  async closeRematchOffers(
    userId: string,
    roles: RematchRole[],
    opponentId?: string,
  ): Promise<void> {
    for (const gameId of await this.repository.gamesWithRematchOffer(userId, roles, opponentId)) {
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
      if (error instanceof Refused && error.problem.code === "unknown_game") return null;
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
    const behind = (await this.repository.versionsOf([...watched.keys()])).filter((versions) => {
      const told = watched.get(versions.id);
      // A player may have arrived at another process, which starts a waiting clock.
      const mayStart = told && awaitsPresence(told.game) && this.attendance.bothPresent(told);
      return told && (!matches(told, versions) || mayStart);
    });
    await Promise.all(behind.map(({ id }) => this.referee.settleAndRead(id, () => {})));
  }

  /** A rematch is on its players' profiles once it is over, and so no longer worth hiding. */
  #read<T>(
    gameId: string,
    user: User | null,
    look: (stored: StoredGame, showsRematch: boolean) => T,
  ): Promise<T> {
    if (user) this.attendance.noteRequest(gameId, user.id);
    return this.referee.settleAndRead(gameId, async (stored) => {
      const rematchId = stored.game.rematch.gameId;
      return look(stored, rematchId !== null && (await this.repository.isOver(rematchId)));
    });
  }

  async #propose(stored: StoredGame, user: User, sent: PlayerCommand): Promise<Proposal | null> {
    const seat = seatOf(stored, user.id);
    if (seat === null) throw refused("not_your_game", {});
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
    checkLogQuota(stored, { type: "place", seat, placements: [] });
    return this.fleets.run(user.id, "drawFleet", rules);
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
          throw refused("stale_version", { version, sent: sent.version });
        }
        return {
          type: "fire",
          seat,
          points: sent.cells,
          weapon: sent.weapon ?? undefined,
          direction: sent.direction ?? undefined,
        };
      case "resign":
        if (sent.abortOnly && phase === "battle") {
          throw refused("battle_started", { why: "too_late_to_abort" });
        }
        return { type: "resign", seat };
      case "claim": {
        const opponentHasLeft = this.attendance.hasLeft(stored, otherSeat(seat));
        return { type: "claim", seat, opponentHasLeft };
      }
      case "rematch": {
        if (stored.origin === "tournament") throw refused("no_rematch", { why: "tournament" });
        const alreadyAsked = rematch.offeredBy === seat || rematch.gameId !== null;
        if (alreadyAsked) return null;
        if (phase === "over" && stored.occupants[otherSeat(seat)]?.kind === "deleted") {
          throw refused("no_rematch", { why: "opponent_deleted" });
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
