import type { PlayerCommand } from "@/lib/protocol/commands";
import type { Snapshot } from "@/lib/protocol/socket";
import type { GameNotes, View, ViewerEvent } from "@/lib/protocol/view";
import { awaitsPresence, type Seat } from "@/lib/rules";
import type { Prisma } from "@/lib/server/platform/db/database";
import type { RematchRole } from "@/lib/server/platform/db/generated/enums";
import type { DiskAllowance } from "@/lib/server/platform/disk-allowance";
import type { Limits } from "@/lib/server/platform/limits";
import type { Metrics } from "@/lib/server/platform/metrics";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { Refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { MOVES } from "@/lib/server/transport/callers";
import type { GameBroadcaster, Watcher } from "./game-broadcaster";
import type { GamePresence } from "./game-presence";
import type { GameRepository } from "./game-repository";
import type { GameHooks } from "./hooks";
import { matches } from "./live-games";
import type { Proposals } from "./proposals";
import { commandKeyOf, sequelTo } from "./proposals";
import type { Referee } from "./referee";
import { rematchRoleOf } from "./seat-rows";
import { gameExistsFor, requireGameExistsFor } from "./shelter";
import type { FinishedGame } from "./stored-game";
import {
  eventsFor,
  finishedGameOf,
  type StoredGame,
  seatOf,
  versionMadeBy,
  viewFor,
} from "./stored-game";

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
    private readonly prisma: Prisma,
    private readonly repository: GameRepository,
    private readonly referee: Referee,
    private readonly broadcaster: GameBroadcaster,
    private readonly gamePresence: GamePresence,
    private readonly clock: PlayClock,
    private readonly proposals: Proposals,
    private readonly limits: Limits,
    private readonly disk: DiskAllowance,
    private readonly hooks: GameHooks,
    private readonly metrics: Metrics,
  ) {}

  async command(gameId: string, user: User, sent: PlayerCommand): Promise<Acceptance> {
    const arrivedAt = performance.now();
    await this.limits.spend(MOVES, user.id);
    if (sent.type === "rematch") await this.disk.requireRoom(this.disk.addressOf(user.id));
    this.gamePresence.noteRequest(gameId, user.id);
    let stored = await this.referee.run(gameId, (game) => this.proposals.for(game, user, sent));
    const sequel = sequelTo(sent);
    if (sequel) stored = await this.referee.run(gameId, sequel);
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
      const isOut = seat === null || stored.game.outcome || stored.game.players[seat]?.left;
      return isOut ? null : { command: { type: "resign", seat } };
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
        const role = seat !== null && rematchRoleOf(stored.game, seat);
        return role && roles.includes(role) ? { command: { type: "decline_rematch", seat } } : null;
      });
    }
  }

  view(gameId: string, user: User | null): Promise<View> {
    const userId = user?.id ?? null;
    if (user) this.gamePresence.noteRequest(gameId, user.id);
    return this.#read(gameId, user, async (stored, showsRematch) => ({
      ...viewFor(stored, seatOf(stored, userId), this.clock.downtime, showsRematch),
      ...(await this.hooks.notesForSpectator(stored, userId)),
    }));
  }

  events(gameId: string, user: User | null, after: number): Promise<ViewerEvent[]> {
    if (user) this.gamePresence.noteRequest(gameId, user.id);
    return this.#read(gameId, user, (stored, showsRematch) =>
      eventsFor(stored, seatOf(stored, user?.id ?? null), after, this.clock.downtime, showsRematch),
    );
  }

  requireExistsFor(gameId: string, user: User | null): Promise<void> {
    return this.#read(gameId, user, () => {});
  }

  /** All that a spectator is shown. The caller has settled who may be one. */
  record(gameId: string): Promise<{ view: View; events: ViewerEvent[] }> {
    const { downtime } = this.clock;
    return this.referee.settleAndRead(gameId, (stored) => ({
      view: viewFor(stored, null, downtime),
      events: eventsFor(stored, null, 0, downtime),
    }));
  }

  /** For when groups have changed. */
  async dismissOutsiders(): Promise<void> {
    for (const { game, watcher } of this.broadcaster.shelterWatchers()) {
      if (!(await gameExistsFor(this.prisma, game, watcher.viewer)))
        this.broadcaster.dismiss(game.id, watcher);
    }
  }

  /** Null while the game goes on. */
  finished(gameId: string): Promise<FinishedGame | null> {
    return this.referee.settleAndRead(gameId, finishedGameOf);
  }

  /** For pages: the game with all its events, or null if there is no such game. */
  async snapshot(gameId: string, user: User | null): Promise<Snapshot | null> {
    const userId = user?.id ?? null;
    try {
      return await this.#read(gameId, user, async (stored, showsRematch) => {
        await this.broadcaster.askElsewhere(stored);
        return withNotes(
          this.broadcaster.snapshot(stored, userId, 0, showsRematch),
          await this.hooks.notesForSpectator(stored, userId),
        );
      });
    } catch (error) {
      if (error instanceof Refused && error.problem.code === "unknown_game") return null;
      throw error;
    }
  }

  /** Subscribes and takes the snapshot in one step, so that no event falls between them. */
  watch(gameId: string, watcher: Watcher, after?: number): Promise<Watch> {
    if (watcher.userId) this.gamePresence.noteRequest(gameId, watcher.userId);
    return this.#read(gameId, watcher.viewer, async (stored, isPublic) => {
      const notes = await this.hooks.notesForSpectator(stored, watcher.userId);
      await this.broadcaster.askElsewhere(stored);
      const stop = this.broadcaster.add(stored, watcher);
      const showsRematch = isPublic || this.broadcaster.sawLive(gameId, watcher);
      const known = after ?? stored.game.version;
      const snapshot = this.broadcaster.snapshot(stored, watcher.userId, known, showsRematch);
      return { snapshot: withNotes(snapshot, notes), stop };
    });
  }

  /** Finds changes to watched games that this process did not make, or did not hear succeed. */
  async refreshWatched(ids?: readonly string[]): Promise<void> {
    const watched = new Map(
      this.broadcaster.watchedGames(ids).map((stored) => [stored.id, stored]),
    );
    if (watched.size === 0) return;
    const behind = (await this.repository.versionsOf([...watched.keys()])).filter((versions) => {
      const told = watched.get(versions.id);
      // A player may have arrived at another process, which starts a waiting clock.
      const mayStart = told && awaitsPresence(told.game) && this.gamePresence.allPresent(told);
      return told && (!matches(told, versions) || mayStart);
    });
    await Promise.all(behind.map(({ id }) => this.referee.settleAndRead(id, () => {})));
  }

  /** A rematch is on its players' profiles once it is over, and so no longer worth hiding. */
  #read<T>(
    gameId: string,
    user: User | null,
    look: (stored: StoredGame, showsRematch: boolean) => T | Promise<T>,
  ): Promise<T> {
    return this.referee.settleAndRead(gameId, async (stored) => {
      await requireGameExistsFor(this.prisma, stored, user);
      const rematchId = stored.game.rematch.gameId;
      return look(stored, rematchId !== null && (await this.repository.isOver(rematchId)));
    });
  }
}

function withNotes(snapshot: Snapshot, notes: Partial<GameNotes>): Snapshot {
  return { ...snapshot, view: { ...snapshot.view, ...notes } };
}
