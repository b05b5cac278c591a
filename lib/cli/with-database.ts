import { type Database, openDatabase } from "@/lib/server/db/database";
import { createLog } from "@/lib/server/site/log";
import { readSettings } from "@/lib/server/site/settings";

export interface DataFlags {
  readonly dataDir?: string;
}

/** Opens the database that `serve` would use, for one task. */
export async function withDatabase(
  flags: DataFlags,
  task: (database: Database) => Promise<void>,
): Promise<void> {
  const settings = readSettings({
    ...process.env,
    DATA_DIR: flags.dataDir ?? process.env.DATA_DIR,
  });
  const database = await openDatabase(settings, createLog());
  try {
    await task(database);
  } finally {
    await database.close();
  }
}
