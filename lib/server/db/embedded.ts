import { join } from "node:path";
import { PrismaPGlite } from "pglite-prisma-adapter";
import type { Driver } from "./database";
import { openDurablePGlite } from "./durable-pglite";
import { lockFolder } from "./folder-lock";
import { migrate, readMigrations } from "./migrations";

export async function openEmbedded(dataDir: string): Promise<Driver> {
  const unlock = await lockFolder(dataDir);
  try {
    const pglite = await openDurablePGlite(join(dataDir, "database"));
    await migrate(
      { runScript: (sql) => pglite.exec(sql), query: (sql, values) => pglite.query(sql, values) },
      await readMigrations(),
    );
    return {
      adapter: new PrismaPGlite(pglite),
      signals: null,
      // PGlite has no background workers to do this.
      async maintain() {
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
