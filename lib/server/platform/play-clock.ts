import type { Prisma } from "./db/database";

/** Epoch milliseconds. Services are handed one, so that tests can move time. */
export type Clock = () => number;

/** Beats come each second, so a longer gap than this is downtime. */
const LONGEST_GAP_MS = 2_500;
const MOST_BEATS_TO_CATCH_UP = 3;

/**
 * The clock that games run on. It stands still while no process can reach the database, so a
 * restart or an outage moves every deadline at once, without writing to any game.
 */
export class PlayClock {
  #downtime = 0;
  #beatAt = Number.NEGATIVE_INFINITY;
  #beating: Promise<void> | null = null;

  constructor(
    private readonly prisma: Prisma,
    readonly wall: Clock,
  ) {}

  get downtime(): number {
    return this.#downtime;
  }

  /** Whether the time since the last beat is long enough to be counted as downtime. */
  get isStopped(): boolean {
    return this.wall() - this.#beatAt > LONGEST_GAP_MS;
  }

  now(): number {
    return this.wall() - this.#downtime;
  }

  /** Call before acting on the time: a gap since the last beat may prove to be downtime. */
  async accountForDowntime(): Promise<void> {
    // A beat that was itself held up knows nothing of the time that it took.
    for (let beats = 0; this.isStopped; beats++) {
      if (beats === MOST_BEATS_TO_CATCH_UP)
        throw new Error("The database is answering too slowly.");
      await this.beat();
    }
  }

  beat(): Promise<void> {
    this.#beating ??= this.#recordBeat().finally(() => {
      this.#beating = null;
    });
    return this.#beating;
  }

  async #recordBeat(): Promise<void> {
    const now = this.wall();
    const [site] = await this.prisma.$queryRaw<{ downtime: number }[]>`
      UPDATE "Site" SET
        downtime = downtime + CASE
          WHEN ${now}::float8 - "beatAt" > ${LONGEST_GAP_MS}::float8 THEN ${now}::float8 - "beatAt"
          ELSE 0 END,
        "beatAt" = GREATEST("beatAt", ${now}::float8)
      RETURNING downtime`;
    this.#downtime = site?.downtime ?? 0;
    this.#beatAt = now;
  }
}
