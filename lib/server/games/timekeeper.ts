import { DAY_MS } from "@/lib/protocol/days";
import type { Phase } from "@/lib/rules";
import { actorOf } from "@/lib/rules";

import type { Prisma } from "@/lib/server/platform/db/database";
import type { Log } from "@/lib/server/platform/log";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import type { GameRepository } from "./game-repository";
import type { GameHooks } from "./hooks";

import type { Proposal, Referee } from "./referee";
import { computerToMove, type StoredGame } from "./stored-game";

const IDLE_LIMITS: readonly (readonly [Phase, number])[] = [
  ["waiting", 7 * DAY_MS],
  ["placing", 30 * DAY_MS],
  ["battle", 30 * DAY_MS],
];
const GAMES_PER_SWEEP = 500;
/** A later deadline is left to the sweep, so that a game which waits for days holds no timer. */
const LONGEST_TIMER_MS = 30 * 60_000;

/**
 * Acts when nobody else will: on deadlines, computers' turns and forgotten games. All of these are
 * in the database, so any process may act on them. The timers here only make it punctual.
 */
export class Timekeeper {
  readonly #timers = new Map<string, NodeJS.Timeout>();

  #stopped = false;

  constructor(
    private readonly prisma: Prisma,
    private readonly repository: GameRepository,
    private readonly referee: Referee,
    private readonly clock: PlayClock,
    private readonly hooks: GameHooks,
    private readonly log: Log,
  ) {}

  schedule(stored: StoredGame): void {
    const { id } = stored;
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
    const wakeAt = this.repository.wakeTime(stored);
    if (wakeAt === null || this.#stopped) return;

    // A timer can fire a millisecond early.
    const delay = Math.max(wakeAt - this.clock.now(), 0) + 1;
    if (delay > LONGEST_TIMER_MS) return;
    const timer = setTimeout(() => {
      this.#timers.delete(id);
      void this.#wake(id);
    }, delay);
    this.#timers.set(id, timer);
  }

  async wakeOverdue(): Promise<void> {
    const overdue = await this.prisma.$queryRaw<{ id: string }[]>`
        SELECT id FROM "Game" WHERE "wakeAt" <= ${this.clock.now()}::float8
        ORDER BY "wakeAt" LIMIT ${GAMES_PER_SWEEP}::int`;
    await Promise.all(overdue.map(({ id }) => this.#wake(id)));
  }

  async idleGames(): Promise<{ id: string; version: number }[]> {
    const games = [];
    for (const [phase, limitMs] of IDLE_LIMITS) {
      const idle = await this.prisma.game.findMany({
        where: { phase, movedAt: { lte: this.clock.now() - limitMs } },
        select: { id: true, version: true },
        take: GAMES_PER_SWEEP,
      });
      games.push(...idle);
    }
    return games;
  }

  stop(): void {
    this.#stopped = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  /** The referee sees to an expired deadline by itself, before it asks for a proposal. */
  async #wake(gameId: string): Promise<void> {
    try {
      await this.referee.run(gameId, (stored) => this.#computerTurn(stored));
    } catch (error) {
      this.log.error({ error, gameId }, "A game could not be moved on, and will be tried again.");
    }
  }

  async #computerTurn(stored: StoredGame): Promise<Proposal | null> {
    const { turn } = stored.game;
    const wakeAt = this.repository.wakeTime(stored);
    if (!turn || !computerToMove(stored) || wakeAt === null || wakeAt > this.clock.now())
      return null;
    const player = this.hooks.for(stored).find((hook) => hook.chooseMove);
    const aimed = await player?.chooseMove?.(stored, turn);
    return aimed ? { command: { type: "fire", seat: actorOf(turn), ...aimed } } : null;
  }
}
