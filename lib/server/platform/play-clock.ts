import { DAY_MS } from "@/lib/protocol/days";
import { type Prisma, sql, URGENT } from "./db/database";

/** Epoch milliseconds. Services are handed one, so that tests can move time. */
export type Clock = () => number;

/** Beats come each second, so a longer gap than this is downtime. */
const LONGEST_GAP_MS = 2_500;
const MOST_BEATS_TO_CATCH_UP = 3;

/** A browser tries again at least every 3 s, and must then connect and read its game. */
export const TIME_TO_RECONNECT_MS = 5_000;
/** A date that leaps further than this may be a mistake, which its host is given a day to see. */
const DOUBTFUL_LEAP_MS = 30 * DAY_MS;

/**
 * The clock that games run on. It stands still while no process can reach the database, so a
 * restart or an outage moves every deadline at once, without writing to any game.
 */
export class PlayClock {
  #downtime = 0;
  #beatAt = Number.NEGATIVE_INFINITY;

  #beating: Promise<void> | null = null;

  /** While the site starts, nobody can reach it, so even a short gap between beats is downtime. */
  #isStarting = false;
  #leaptAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly prisma: Prisma,
    readonly wall: Clock,
  ) {}

  get downtime(): number {
    return this.#downtime;
  }

  /** Whether the time since the last beat is long enough to be counted as downtime. */
  get isStopped(): boolean {
    return Math.abs(this.wall() - this.#beatAt) > LONGEST_GAP_MS;
  }

  /** Whether it is safe to delete what the wall clock says is old. */
  get isDateBelievable(): boolean {
    return this.wall() - this.#leaptAt > DAY_MS;
  }

  /** The first beat. A site that nobody else was serving has its clocks held until `release`. */
  async start(wasDown: boolean): Promise<void> {
    this.#isStarting = wasDown;
    if (wasDown) {
      const stoppedAt = sql`GREATEST("beatAt" - downtime, "heldAt")`;
      await this.prisma.$executeRaw`
        UPDATE "Site" SET "heldAt" = ${stoppedAt},
          downtime = "beatAt" - ${stoppedAt} + ${TIME_TO_RECONNECT_MS}::float8`;
    }
    await this.beat();
  }

  /** Call once players can connect. */
  async release(): Promise<void> {
    await this.beat();
    this.#isStarting = false;
  }

  now(): number {
    return this.wall() - this.#downtime;
  }

  /** Call before acting on the time: a gap since the last beat may prove to be downtime. */
  async accountForDowntime(): Promise<void> {
    // A beat that was itself held up knows nothing of the time that it took.
    for (let beats = 0; Math.abs(this.wall() - this.#beatAt) > LONGEST_GAP_MS; beats++) {
      if (beats === MOST_BEATS_TO_CATCH_UP)
        throw new Error("The database is answering too slowly.");
      await this.beat();
    }
  }

  /** Call each second. */
  beat(): Promise<void> {
    this.#beating ??= this.#recordBeat().finally(() => {
      this.#beating = null;
    });
    return this.#beating;
  }

  async #recordBeat(): Promise<void> {
    const now = this.wall();
    // A date that is set back is negative downtime. Another process's clock may be a little ahead,
    // so only our own can say that it has happened.
    const countsAnyGap = this.#isStarting || now < this.#beatAt - LONGEST_GAP_MS;

    const [site] = await this.prisma.$queryRaw<{ downtime: number; gap: number }[]>`${URGENT}
      UPDATE "Site" SET
        downtime = downtime + CASE WHEN ${countsAnyGap}::boolean OR gap > ${LONGEST_GAP_MS}::float8 THEN gap ELSE 0 END,
        "beatAt" = CASE WHEN ${countsAnyGap}::boolean THEN ${now}::float8 ELSE GREATEST("beatAt", ${now}::float8) END
      FROM (SELECT ${now}::float8 - "beatAt" AS gap FROM "Site" FOR UPDATE) AS since
      RETURNING downtime, gap`;
    if (site && site.gap > DOUBTFUL_LEAP_MS) this.#leaptAt = now;

    this.#downtime = site?.downtime ?? 0;
    this.#beatAt = now;
  }
}
