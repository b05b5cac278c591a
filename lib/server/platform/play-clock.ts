import { Alarm, LONGEST_REST_MS } from "./alarm";
import { type Prisma, sql } from "./db/database";

/** Epoch milliseconds. Services are handed one, so that tests can move time. */
export type Clock = () => number;

/** Beats come each second, so a longer gap than this is downtime. */
const LONGEST_GAP_MS = 2_500;
const MOST_BEATS_TO_CATCH_UP = 3;
/** With nothing due sooner, beats are rare. A kill then gives each deadline the time since the last. */
const RESTS_BEYOND_MS = 30 * 60_000;

/**
 * The clock that games run on. It stands still while no process can reach the database, so a
 * restart or an outage moves every deadline at once, without writing to any game.
 */
export class PlayClock {
  #downtime = 0;
  #beatAt = Number.NEGATIVE_INFINITY;
  /** The last beat, or the last second at which none was needed. */
  #upAt = 0;
  #beating: Promise<void> | null = null;
  /** True from when a beat is sent until one is stored. */
  #isInDoubt = false;
  readonly #alarms: Alarm[] = [];

  constructor(
    private readonly prisma: Prisma,
    readonly wall: Clock,
    /** Whether other processes use the database too. */
    private readonly isShared: boolean,
  ) {}

  get downtime(): number {
    return this.#downtime;
  }

  /** Whether the time since the last beat is long enough to be counted as downtime. */
  get isStopped(): boolean {
    return this.wall() - this.#upAt > LONGEST_GAP_MS;
  }

  now(): number {
    return this.wall() - this.#downtime;
  }

  newAlarm(): Alarm {
    const alarm = new Alarm(() => this.now(), this.isShared);
    this.#alarms.push(alarm);
    return alarm;
  }

  /** Call each second. */
  async tick(): Promise<void> {
    const isResting =
      !(this.isShared || this.isStopped || this.#isInDoubt) &&
      this.wall() - this.#beatAt < LONGEST_REST_MS &&
      this.#alarms.every(({ msLeft }) => msLeft > RESTS_BEYOND_MS);
    if (isResting) this.#upAt = this.wall();
    else await this.beat();
  }

  /** Call before acting on the time: a gap since the last beat may prove to be downtime. */
  async accountForDowntime(): Promise<void> {
    // A beat that was itself held up knows nothing of the time that it took.
    for (let beats = 0; this.wall() - this.#beatAt > LONGEST_GAP_MS; beats++) {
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
    const gap = sql`${now}::float8 - GREATEST("beatAt", ${this.#upAt}::float8)`;
    this.#isInDoubt = true;
    const [site] = await this.prisma.$queryRaw<{ downtime: number }[]>`
      UPDATE "Site" SET
        downtime = downtime + CASE WHEN ${gap} > ${LONGEST_GAP_MS}::float8 THEN ${gap} ELSE 0 END,
        "beatAt" = GREATEST("beatAt", ${now}::float8)
      RETURNING downtime`;
    // Some things are due by the wall clock, and so have just come nearer in play time.
    if (site?.downtime !== this.#downtime) for (const alarm of this.#alarms) alarm.ringBy();
    this.#downtime = site?.downtime ?? 0;
    this.#beatAt = now;
    this.#upAt = now;
    this.#isInDoubt = false;
  }
}
