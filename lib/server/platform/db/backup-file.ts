import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import split from "split2";
import type { Migration } from "./migrations";
import { readMigrations } from "./migrations";

// A backup is gzipped lines of JSON: a header, then rows of each table, then a line that ends it.

export const BACKUP_FORMAT = "battleship-backup";

/** What these hold would no longer be true by the time of a restore. */
const PASSING_TABLES = ["Process", "Presence", "QueuePlace", "HostTime"];

/** The tables that some migrations leave, in the order they were made, which puts parents first. */
export function tablesAfter(migrations: readonly Migration[]): string[] {
  const tables = new Set<string>();
  for (const { sql } of migrations) {
    for (const [, verb, table = ""] of sql.matchAll(/^(CREATE|DROP) TABLE "(\w+)"/gm)) {
      if (verb === "CREATE") tables.add(table);
      else tables.delete(table);
    }
  }
  return [...tables];
}

/** The tables in a backup of a site that has reached some migration. */
export async function backedUpTables(migration: string): Promise<string[]> {
  const applied = (await readMigrations()).filter(({ name }) => name <= migration);
  return tablesAfter(applied).filter((table) => !PASSING_TABLES.includes(table));
}

export interface BackupLine {
  readonly format?: string;
  readonly migration?: string;
  readonly table?: string;
  readonly rows?: unknown;
  readonly end?: boolean;
}

export function readBackupLines(path: string): AsyncIterable<BackupLine> {
  // An error of any stream is thrown by the loop that reads the last.
  return pipeline(
    createReadStream(path),
    createGunzip(),
    split(JSON.parse, { readableHighWaterMark: 1 }),
    () => {},
  );
}

/** The last migration of the site that wrote a backup, or null if the file is something else. */
export async function migrationOfBackup(path: string): Promise<string | null> {
  try {
    for await (const { format, migration } of readBackupLines(path)) {
      return format === BACKUP_FORMAT ? (migration ?? null) : null;
    }
  } catch (error) {
    if (error instanceof Error && "syscall" in error) throw error;
  }
  return null;
}
