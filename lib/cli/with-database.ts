import { existsSync } from "node:fs";
import { type Database, openDatabase } from "@/lib/server/db/database";
import { createLog } from "@/lib/server/site/log";
import { readSettings, type Settings } from "@/lib/server/site/settings";
import { StartError } from "@/lib/server/site/start-error";

export interface DataFlags {
  readonly dataDir?: string;
}

export function describeData({ databaseUrl, dataDir }: Settings): string {
  return databaseUrl ? "PostgreSQL, from DATABASE_URL" : dataDir;
}

/** Opens the database that `serve` would use, for one task, which is told where that is. */
export async function withDatabase(
  flags: DataFlags,
  wanted: "existing" | "any",
  task: (database: Database, place: string) => Promise<void>,
): Promise<void> {
  const settings = readSettings({
    ...process.env,
    DATA_DIR: flags.dataDir ?? process.env.DATA_DIR,
  });
  if (settings.databaseUrl && flags.dataDir) {
    throw new StartError("DATABASE_URL and --data-dir name different data, so give only one.");
  }
  if (wanted === "existing" && !settings.databaseUrl && !existsSync(settings.dataDir)) {
    throw new StartError(`There is no data folder ${settings.dataDir}.`);
  }
  const database = await openDatabase(settings, createLog());
  try {
    await task(database, describeData(settings));
  } finally {
    await database.close();
  }
}
