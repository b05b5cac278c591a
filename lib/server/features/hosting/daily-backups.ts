import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Needs } from "@/lib/server/games";
import type { BackupSource } from "@/lib/server/platform/db/backup";
import { freeMegabytes, RESERVE_MB } from "@/lib/server/platform/db/disk-room";
import { UNFINISHED_SUFFIX, writeBackup } from "@/lib/server/platform/db/write-backup";
import { reasonOf } from "@/lib/server/platform/start-error";
import { noteBackup } from "./host-times";

const DAILY_FILE = /^daily-\d{4}-\d\d-\d\d\.backup/;
/** Lists the backups in the order in which they were written, which a wrong clock cannot upset. */
const ORDER_FILE = ".daily-order";
const RETRY_MS = 60 * 60_000;
/** An unfinished file that has not grown for this long was left by a kill. */
const ABANDONED_MS = 10 * 60_000;
/** So that a backup never takes the room that the games need. */
const LEAST_FREE_MB = 2 * RESERVE_MB;

/** One backup for each date in UTC on which the site runs. */
export class DailyBackups {
  #failedAt = Number.NEGATIVE_INFINITY;
  #isStopped = false;

  constructor(
    private readonly needs: Needs<"prisma" | "clock" | "readLive" | "log">,
    private readonly folder: string,
    private readonly keep: number,
  ) {}

  async makeIfDue(): Promise<void> {
    const { prisma, clock, log } = this.needs;
    if (Math.abs(clock() - this.#failedAt) < RETRY_MS) return;
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      this.#removeAbandoned();
      const name = `daily-${new Date(clock()).toISOString().slice(0, 10)}.backup`;
      const earlier = this.#oldestFirst(name);
      const isBeingWrittenElsewhere = this.#unfinished().some((file) => file.startsWith(name));
      if (earlier.at(-1) === name || isBeingWrittenElsewhere) return;
      await writeBackup(this.#source, join(this.folder, name));
      await noteBackup(prisma, clock());
      this.#keepNewest([...earlier.filter((file) => file !== name), name]);
      log.info({ file: join(this.folder, name) }, "Wrote the daily backup.");
    } catch (error) {
      this.#failedAt = clock();
      if (!this.#isStopped)
        log.error(
          { reason: reasonOf(error) },
          "The daily backup failed. It is tried again in an hour.",
        );
    }
  }

  stop(): void {
    this.#isStopped = true;
  }

  readonly #source: BackupSource = (consume) =>
    this.needs.readLive((lines) => consume(this.#whileAble(lines)));

  async *#whileAble<Line>(lines: AsyncIterable<Line>): AsyncGenerator<Line> {
    for await (const line of lines) {
      if (this.#isStopped) throw new Error("the site is stopping");
      if (freeMegabytes(this.folder) < LEAST_FREE_MB)
        throw new Error(`under ${LEAST_FREE_MB} MB is free`);
      yield line;
    }
  }

  #files(): string[] {
    return readdirSync(this.folder).filter((file) => DAILY_FILE.test(file));
  }

  #unfinished(): string[] {
    return this.#files().filter((file) => file.endsWith(UNFINISHED_SUFFIX));
  }

  /**
   * Backups that are not in the order file have only their dates to go by. The age of one from
   * after today is unknown, so it is left out: it is not removed, and takes no other's place.
   */
  #oldestFirst(todays: string): string[] {
    const path = join(this.folder, ORDER_FILE);
    const listed = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
    const whole = this.#files().filter((file) => file.replace(DAILY_FILE, "") === "");
    const unlisted = whole.filter((file) => !listed.includes(file) && file <= todays);
    return [...unlisted.sort(), ...listed.filter((file) => whole.includes(file))];
  }

  #keepNewest(oldestFirst: readonly string[]): void {
    writeFileSync(join(this.folder, ORDER_FILE), oldestFirst.slice(-this.keep).join("\n"));
    for (const file of oldestFirst.slice(0, -this.keep))
      rmSync(join(this.folder, file), { force: true });
  }

  #removeAbandoned(): void {
    for (const file of this.#unfinished()) {
      const path = join(this.folder, file);
      const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Math.abs(Date.now() - changedAt) > ABANDONED_MS) rmSync(path, { force: true });
    }
  }
}
