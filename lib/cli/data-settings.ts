import { existsSync } from "node:fs";
import { readSettings, type Settings } from "@/lib/server/platform/settings";
import { StartError } from "@/lib/server/platform/start-error";
import { readEnvironment } from "./environment";

export interface DataFlags {
  readonly dataDir?: string;
}

export function describeData({ databaseUrl, dataDir }: Settings): string {
  return databaseUrl ? "PostgreSQL, from DATABASE_URL" : dataDir;
}

/** The settings that name the database which `serve` would use. */
export function dataSettings(flags: DataFlags, wanted: "existing" | "any"): Settings {
  const environment = readEnvironment();
  const settings = readSettings({
    ...environment,
    DATA_DIR: flags.dataDir ?? environment.DATA_DIR,
  });
  if (settings.databaseUrl && flags.dataDir) {
    throw new StartError("DATABASE_URL and --data-dir name different data, so give only one.");
  }
  if (wanted === "existing" && !settings.databaseUrl && !existsSync(settings.dataDir)) {
    throw new StartError(`There is no data folder ${settings.dataDir}.`);
  }
  return settings;
}
