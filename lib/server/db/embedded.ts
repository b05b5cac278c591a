import { join } from "node:path";
import { PrismaPGlite } from "pglite-prisma-adapter";
import type { Log } from "../site/log";
import type { Driver } from "./database";
import { insistOnRoom, roomGuard } from "./disk-room";
import { openDurablePGlite } from "./durable-pglite";
import { lockFolder } from "./folder-lock";
import { migrate, readMigrations } from "./migrations";

export async function openEmbedded(dataDir: string, log: Log): Promise<Driver> {
  const unlock = await lockFolder(dataDir);
  try {
    insistOnRoom(dataDir);
    const pglite = await openDurablePGlite(join(dataDir, "database"));
    await migrate(
      { runScript: (sql) => pglite.exec(sql), query: (sql, values) => pglite.query(sql, values) },
      await readMigrations(),
    );
    const checkRoom = roomGuard(pglite, dataDir, log);
    return {
      adapter: new PrismaPGlite(pglite),
      signals: null,
      checkRoom,
      // PGlite has no background workers to do this.
      async maintain() {
        if (!(await checkRoom())) return;
        await pglite.exec('VACUUM "Game", "Site"');
        await pglite.exec("CHECKPOINT");
      },
      async close() {
        await pglite.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
