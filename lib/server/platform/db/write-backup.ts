import { createWriteStream, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { onExit } from "signal-exit";
import { newRowId } from "../ids";
import { reasonOf, StartError } from "../start-error";
import type { BackupSource } from "./backup";
import { migrationOfBackup } from "./backup-file";
import { renameWhenFree } from "./rename-when-free";
import { syncPath } from "./sync-path";

export const UNFINISHED_SUFFIX = ".part";

/** The file gets its name only once it is whole and on disk, so a failure costs no earlier backup. */
export async function writeBackup(source: BackupSource, path: string): Promise<void> {
  const unfinished = `${path}.${newRowId()}${UNFINISHED_SUFFIX}`;
  const removeUnfinished = (): void => rmSync(unfinished, { force: true });
  // Ctrl-C ends the process without unwinding it.
  const stopWatchingExit = onExit(removeUnfinished);
  try {
    if (await holdsSomethingElse(path))
      throw new Error("it exists, and is not a Battleship backup");
    await source((text) =>
      pipeline(text, createGzip(), createWriteStream(unfinished, { mode: 0o600, flush: true })),
    );
    await renameWhenFree(unfinished, path);
    syncPath(dirname(path));
  } catch (error) {
    removeUnfinished();
    throw error instanceof StartError
      ? error
      : new StartError(`Cannot write ${path} (${reasonOf(error)}).`);
  } finally {
    stopWatchingExit();
  }
}

async function holdsSomethingElse(path: string): Promise<boolean> {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return size > 0 && (await migrationOfBackup(path)) === null;
}
