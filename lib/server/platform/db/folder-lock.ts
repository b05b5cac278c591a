import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { StartError, systemCodeOf } from "../start-error";

export class FolderInUse extends StartError {}

/**
 * Two processes can open one PGlite folder, and then lose rows without a word. The operating
 * system holds this lock, so it is gone the moment its process is, however that ends.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  // Loaded late, so that a host with PostgreSQL needs no native module for their platform.
  const { tryLock } = await import("fs-native-extensions");
  const descriptor = openLockFile(folder);
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new FolderInUse(
      `Another Battleship is using the data folder ${folder}, so stop it or set DATA_DIR.`,
    );
  }
  return () => closeSync(descriptor);
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, "lock"), "a+");
  } catch (error) {
    const code = systemCodeOf(error);
    throw new StartError(`Cannot write to the data folder ${folder} (${code}), so set DATA_DIR.`);
  }
}
