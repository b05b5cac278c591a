import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Log } from "../site/log";
import type { Driver } from "./database";
import { insistOnRoom, roomGuard } from "./disk-room";
import { lockFolder } from "./folder-lock";
import { migrate, readMigrations, type SqlSession } from "./migrations";
import { PGliteThread } from "./pglite-thread";

export async function openEmbedded(dataDir: string, log: Log): Promise<Driver> {
  const unlock = await lockFolder(dataDir);
  let opened: PGliteThread | undefined;
  async function close(): Promise<void> {
    await opened?.close();
    unlock();
  }
  try {
    insistOnRoom(dataDir);
    const folder = join(dataDir, "database");
    const open = (): Promise<PGliteThread> => PGliteThread.open(folder, () => giveUp(dataDir));
    // Making a database takes hundreds of megabytes, which ending its thread gives back.
    if (!existsSync(folder)) await (await open()).close();
    const thread = await open();
    opened = thread;
    const session: SqlSession = {
      runScript: (sql) => thread.call("runScript", sql),
      query: (sql, values) => thread.call("query", sql, values),
    };
    await migrate(session, await readMigrations());
    const checkRoom = roomGuard(session, dataDir, log);
    return {
      adapter: thread.adapter(),
      signals: null,
      checkRoom,
      // PGlite has no background workers to do this.
      async maintain() {
        if (!(await checkRoom())) return;
        await session.runScript('VACUUM "Game", "Site", "QueuePlace"');
        await session.runScript("CHECKPOINT");
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The next start recovers from the write-ahead log. */
function giveUp(dataDir: string): never {
  console.error(
    `The database in ${dataDir} cannot be written, most likely because the disk is full. ` +
      "No move is lost. Make room and start again.",
  );
  process.exit(1);
}
