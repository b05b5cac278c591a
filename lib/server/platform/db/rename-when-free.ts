import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { systemCodeOf } from "../start-error";

const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const PAUSE_MS = 100;
const MOST_TRIES = 600;

/** Windows renames nothing that is open, and a virus scanner opens whatever has just been written. */
export async function renameWhenFree(from: string, to: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const isInUse = process.platform === "win32" && IN_USE.includes(systemCodeOf(error) ?? "");
      if (!isInUse || tries === MOST_TRIES) throw error;
      await pause(PAUSE_MS);
    }
  }
}
