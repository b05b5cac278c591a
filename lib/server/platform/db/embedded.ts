import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Log } from "../log";
import { StartError } from "../start-error";
import { readInTransaction } from "./backup";
import { requireDiskRoom, roomGuard } from "./disk-room";
import type { Driver } from "./driver";
import { unpackEmptyDatabase } from "./empty-database";
import { lockFolder } from "./folder-lock";
import { dropUnfinishedMoments, readInPages } from "./live-snapshot";
import { lastMigrationOf, migrate, readMigrations } from "./migrations";
import { PGliteThread } from "./pglite-thread";
import type { SqlSession } from "./session";
import { vacuumWhatIsDue } from "./vacuum";
import { writeBackup } from "./write-backup";

/** The major version inside the pinned PGlite. It cannot open a folder of any other. */
export const POSTGRES_VERSION = "19";

/** Fewer statements than this leave nothing worth tidying. */
const CALLS_BEFORE_MAINTAINING = 100;

export async function openEmbedded(dataDir: string, log: Log): Promise<Driver> {
  const { thread, close } = await openFolder(dataDir);
  const session = thread.session();
  try {
    await dropUnfinishedMoments(session);
    await migrateWithWayBack(session, dataDir, log);
  } catch (error) {
    await close();
    throw error;
  }
  const checkRoom = roomGuard(session, dataDir, log);
  let maintainedAt = Number.NEGATIVE_INFINITY;
  return {
    adapter: thread.adapter(),
    channel: null,
    checkRoom,
    // PGlite has no background workers to do this.
    async maintain() {
      if (thread.calls - maintainedAt < CALLS_BEFORE_MAINTAINING || !(await checkRoom())) return;
      maintainedAt = thread.calls;
      await vacuumWhatIsDue(session);
      await session.runScript("CHECKPOINT");
    },
    readLive: readInPages(session),
    close,
  };
}

export async function withEmbeddedSession<T>(
  dataDir: string,
  task: (session: SqlSession) => Promise<T>,
): Promise<T> {
  const { thread, close } = await openFolder(dataDir);
  return task(thread.session()).finally(close);
}

async function openFolder(
  dataDir: string,
): Promise<{ thread: PGliteThread; close(): Promise<void> }> {
  const unlock = await lockFolder(dataDir);
  try {
    requireDiskRoom(dataDir);
    hideFromGit(dataDir);
    const folder = join(dataDir, "database");
    if (!existsSync(folder)) await unpackEmptyDatabase(folder);
    requireVersion(folder);
    const thread = await PGliteThread.open(folder, (reason) => giveUp(dataDir, reason));
    return { thread, close: () => thread.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** A data folder holds password hashes and the cookie secret, and may lie in any checkout. */
function hideFromGit(dataDir: string): void {
  const isHostsOwn = [".git", ".gitignore"].some((name) => existsSync(join(dataDir, name)));
  if (!isHostsOwn) writeFileSync(join(dataDir, ".gitignore"), "*\n");
}

function requireVersion(folder: string): void {
  const file = join(folder, "PG_VERSION");
  const version = existsSync(file) ? readFileSync(file, "utf8").trim() : POSTGRES_VERSION;
  if (version === POSTGRES_VERSION) return;
  throw new StartError(
    `${folder} was written by PostgreSQL ${version}, and this Battleship has ${POSTGRES_VERSION}. Run backup with the Battleship that wrote it, then restore into a new folder with this one.`,
  );
}

async function migrateWithWayBack(session: SqlSession, dataDir: string, log: Log): Promise<void> {
  const migrations = await readMigrations();
  const reached = await lastMigrationOf(session);
  if (reached !== null && reached !== migrations.at(-1)?.name) {
    const file = join(dataDir, `before-upgrade-from-${reached}.backup`);
    await writeBackup(readInTransaction(session), file);
    log.info(`Upgrading the database. To go back, restore ${file} with the earlier version.`);
  }
  await migrate(session, migrations);
}

/** The next start recovers from the write-ahead log. */
function giveUp(dataDir: string, reason: string | null): never {
  const [cause, remedy] = reason
    ? [`because a sync failed (${reason})`, "Check the disk"]
    : ["most likely because the disk is full", "Make room"];
  console.error(
    `The database in ${dataDir} cannot be written, ${cause}. No move is lost. ${remedy} and start again.`,
  );
  process.exit(1);
}
