import { createWriteStream, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { newRowId } from "../ids";
import { reasonOf, StartError } from "../start-error";
import type { BackupSource } from "./backup";
import { migrationOfBackup } from "./backup-file";
import { syncPath } from "./sync-path";

export const UNFINISHED_SUFFIX = ".part";

/** The file gets its name only once it is whole and on disk, so a failure costs no earlier backup. */
export async function writeBackup(source: BackupSource, path: string): Promise<void> {
  const unfinished = `${path}.${newRowId()}${UNFINISHED_SUFFIX}`;
  try {
    if (await holdsSomethingElse(path))
      throw new Error("it exists, and is not a Battleship backup");
    await source((text) =>
      pipeline(text, createGzip(), createWriteStream(unfinished, { mode: 0o600, flush: true })),
    );
    await rename(unfinished, path);
    syncPath(dirname(path));
  } catch (error) {
    await rm(unfinished, { force: true });
    throw error instanceof StartError
      ? error
      : new StartError(`Cannot write ${path} (${reasonOf(error)}).`);
  }
}

async function holdsSomethingElse(path: string): Promise<boolean> {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return size > 0 && (await migrationOfBackup(path)) === null;
}
