import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";

// A backup is gzipped lines of JSON: a header, then rows of each table, then a line that ends it.

export const BACKUP_FORMAT = "battleship-backup";

/** Parents come before their children. */
export const BACKED_UP_TABLES = [
  "Site",
  "User",
  "Credential",
  "ExternalAccount",
  "Rating",
  "Game",
  "Seat",
  "Event",
  "ChatMessage",
  "Review",
  "Match",
  "Exchange",
  "DailyFleet",
  "Hunt",
  "HuntReview",
  "Puzzle",
  "Solver",
  "PuzzleAnswer",
  "PushSubscription",
  "SentPush",
  "Workshop",
  "Tournament",
  "Entrant",
  "Pairing",
  "Block",
  "Report",
  "AdminAction",
] as const;

/** What these hold would no longer be true by the time of a restore. */
export const PASSING_TABLES = ["Process", "QueuePlace", "HostTime"] as const;

export interface BackupLine {
  readonly format?: string;
  readonly migration?: string;
  readonly table?: string;
  readonly rows?: unknown;
  readonly end?: boolean;
}

/** Reads no further ahead than the line it is giving, where `readline` would buffer a thousand. */
export async function* readBackupLines(path: string): AsyncGenerator<BackupLine> {
  // An error of either stream is thrown by the loop.
  const text = pipeline(createReadStream(path), createGunzip(), () => {}).setEncoding("utf8");
  let unfinished = "";
  for await (const chunk of text) {
    const [first, ...later] = String(chunk).split("\n");
    const lines = [unfinished + first, ...later];
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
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
