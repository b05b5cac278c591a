import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import type { Prisma } from "./db/database";
import { newRowId } from "./ids";
import { coalesced, type Jobs } from "./jobs";
import type { PlayClock } from "./play-clock";

const LEASE_MS = 5_000;
const RENEWAL_MS = 500;
const FORGET_MS = 60_000;
/** For this long, others can tell when the players of a process that has gone were last seen. */
const LAPSED_KEPT_MS = 60 * 60_000;

/** What another process has under a key. */
export interface Elsewhere<Value> {
  readonly value: Value;
  /** The play time since which that process has been gone, or null while it is up. */
  readonly goneAt: number | null;
}

/**
 * What each process has, as a row for each key under that process's lease. A process writes what
 * changes, and reads only the keys that concern its own players. With one process it does nothing.
 */
export class ProcessPresence extends EventEmitter<{ listed: [keys: string[]] }> {
  readonly processId = newRowId();
  readonly #own = new Map<string, { readonly text: string; readonly until: number }>();
  readonly #holders = new Map<string, number>();
  #unwritten = new Set<string>();
  #unlisted = new Set<string>();
  readonly #elsewhere = new LRUCache<string, Elsewhere<unknown>[]>({
    maxSize: 100_000,
    sizeCalculation: (rows) => rows.length,
    ttl: FORGET_MS,
  });
  readonly #concerns: (() => Iterable<string>)[] = [];
  readonly #writeSoon = coalesced(() => this.#write());
  #hasLeft = false;

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: PlayClock,
    private readonly jobs: Jobs,
    readonly isShared: boolean,
  ) {
    super();
  }

  /** Sets what this process has under a key, until it is removed or `keptMs` have passed. */
  put(key: string, value: unknown, keptMs = Number.POSITIVE_INFINITY): void {
    if (!this.isShared) return;
    const [before, text] = [this.#own.get(key), JSON.stringify(value)];
    this.#own.set(key, { text, until: this.clock.now() + keptMs });
    if (text !== before?.text) this.#unwritten.add(key);
    if (before) return;
    // News waits for a new key, so it is written at once. The next renewal would report a failure.
    if (this.#unlisted.size === 0) this.jobs.inBackground(this.#writeSoon().catch(() => {}));
    this.#unlisted.add(key);
  }

  remove(key: string): void {
    if (this.#own.delete(key)) this.#unwritten.add(key);
  }

  /** Keeps a key for as long as anyone here holds it. Gives the function that lets go. */
  hold(key: string): () => void {
    this.#holders.set(key, (this.#holders.get(key) ?? 0) + 1);
    this.put(key, true);
    return () => {
      const others = (this.#holders.get(key) ?? 1) - 1;
      if (others > 0) return void this.#holders.set(key, others);
      this.#holders.delete(key);
      this.remove(key);
    };
  }

  isHeldHere(key: string): boolean {
    return this.#holders.has(key);
  }

  /** As it was last read. */
  elsewhere<Value>(key: string): readonly Elsewhere<Value>[] {
    return (this.#elsewhere.get(key) ?? []) as Elsewhere<Value>[];
  }

  /** The same, of the processes that are up. */
  liveElsewhere<Value>(key: string): Value[] {
    return this.elsewhere<Value>(key).flatMap(({ value, goneAt }) =>
      goneAt === null ? [value] : [],
    );
  }

  async read(keys: readonly string[]): Promise<void> {
    if (!this.isShared || keys.length === 0) return;
    const rows = await this.prisma.$queryRaw<(Elsewhere<unknown> & { key: string })[]>`
      SELECT key, value, CASE WHEN "leaseUntil" <= ${this.clock.wall()}::float8 OR "goneAt" <= ${this.clock.now()}::float8
        THEN "goneAt" END AS "goneAt"
      FROM "Presence" JOIN "Process" ON id = "processId"
      WHERE key = ANY (${keys}::text[]) AND id <> ${this.processId}`;
    for (const key of keys) this.#elsewhere.delete(key);
    for (const row of rows) this.#elsewhere.set(row.key, [...this.elsewhere(row.key), row]);
  }

  /** These keys are read twice a second. */
  keepReading(concerns: () => Iterable<string>): void {
    this.#concerns.push(concerns);
  }

  async join(): Promise<void> {
    if (!this.isShared) return;
    this.jobs.repeat(RENEWAL_MS, this.#writeSoon);
    this.jobs.repeat(RENEWAL_MS, () =>
      this.read(this.#concerns.flatMap((concerns) => [...concerns()])),
    );
    this.jobs.repeat(FORGET_MS, () => this.#forgetOld());
    await this.#writeSoon();
  }

  async leave(): Promise<void> {
    if (!this.isShared) return;
    this.#hasLeft = true;
    // If the database is away, the lease lapses by itself.
    await this.#writeSoon().catch(() => {});
    await this.prisma.process
      .updateMany({
        where: { id: this.processId },
        data: { leaseUntil: 0, goneAt: this.clock.now() },
      })
      .catch(() => {});
  }

  /** Renews the lease, and writes what has changed. */
  async #write(): Promise<void> {
    if (this.#hasLeft) return;
    const [keys, unlisted] = [[...this.#unwritten], [...this.#unlisted]];
    [this.#unwritten, this.#unlisted] = [new Set(), new Set()];
    try {
      const [process] = await this.prisma.$queryRaw<{ isNew: boolean }[]>`
        WITH changed AS (
          SELECT * FROM unnest(${keys}::text[], ${keys.map((key) => this.#own.get(key)?.text ?? "")}::text[]) AS changed (key, text)
        ), removed AS (
          DELETE FROM "Presence" WHERE "processId" = ${this.processId} AND key IN (SELECT key FROM changed WHERE text = '')
        ), kept AS (
          INSERT INTO "Presence" SELECT key, ${this.processId}, text::jsonb FROM changed WHERE text <> ''
          ON CONFLICT (key, "processId") DO UPDATE SET value = excluded.value
        )
        INSERT INTO "Process" (id, "leaseUntil", "goneAt")
        VALUES (${this.processId}, ${this.clock.wall() + LEASE_MS}::float8, ${this.clock.now() + LEASE_MS}::float8)
        ON CONFLICT (id) DO UPDATE SET "leaseUntil" = excluded."leaseUntil", "goneAt" = excluded."goneAt"
        RETURNING xmax = 0 AS "isNew"`;
      // Another process took this one for long gone, and deleted its rows.
      if (process?.isNew) for (const key of this.#own.keys()) this.#unwritten.add(key);
    } catch (error) {
      for (const key of keys) this.#unwritten.add(key);
      for (const key of unlisted) this.#unlisted.add(key);
      throw error;
    }
    if (unlisted.length > 0) this.emit("listed", unlisted);
  }

  async #forgetOld(): Promise<void> {
    for (const [key, { until }] of this.#own) if (until < this.clock.now()) this.remove(key);
    await this.prisma.process.deleteMany({
      where: { goneAt: { lt: this.clock.now() - LAPSED_KEPT_MS } },
    });
  }
}
