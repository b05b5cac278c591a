import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Needs } from "@/lib/server/games";
import type { BackupSource } from "@/lib/server/platform/db/backup";
import { freeMegabytes, RESERVE_MB } from "@/lib/server/platform/db/disk-room";
import { UNFINISHED_SUFFIX, writeBackup } from "@/lib/server/platform/db/write-backup";
import { reasonOf } from "@/lib/server/platform/start-error";
import { noteBackup } from "./host-times";

const DAILY_FILE = /^daily-\d{4}-\d\d-\d\d\.backup/;
const RETRY_MS = 60 * 60_000;
/** An unfinished file that has not grown for this long was left by a kill. */
const ABANDONED_MS = 10 * 60_000;
/** So that a backup never takes the room that the games need. */
const LEAST_FREE_MB = 2 * RESERVE_MB;

/** One backup for each date in UTC on which the site runs. The folder is the only record of them. */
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
    if (clock() - this.#failedAt < RETRY_MS) return;
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      this.#removeAbandoned();
      const name = `daily-${new Date(clock()).toISOString().slice(0, 10)}.backup`;
      // An unfinished one is being written by another process.
      if (this.#files().some((file) => file.startsWith(name))) return;
      await writeBackup(this.#source, join(this.folder, name));
      await noteBackup(prisma, clock());
      this.#removeOldest(name);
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

  /** The oldest first. */
  #files(): string[] {
    return readdirSync(this.folder)
      .filter((file) => DAILY_FILE.test(file))
      .sort();
  }

  #removeAbandoned(): void {
    for (const file of this.#files().filter((each) => each.endsWith(UNFINISHED_SUFFIX))) {
      const path = join(this.folder, file);
      const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - changedAt > ABANDONED_MS) rmSync(path, { force: true });
    }
  }

  #removeOldest(newest: string): void {
    const others = this.#files().filter(
      (file) => file !== newest && file.replace(DAILY_FILE, "") === "",
    );
    for (const file of others.reverse().slice(this.keep - 1))
      rmSync(join(this.folder, file), { force: true });
  }
}
