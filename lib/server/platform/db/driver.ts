import type { SqlDriverAdapterFactory } from "@prisma/client/runtime/client";
import type { BackupSource } from "./backup";
import type { NotifyChannel } from "./signals";

/** What each kind of database offers, once it is open and migrated. */
export interface Driver {
  readonly adapter: SqlDriverAdapterFactory;
  /** Null for the embedded database, which one process has to itself. */
  readonly channel: NotifyChannel | null;
  /** Stops writes while the disk is nearly full, and resumes them. Call it often. */
  checkRoom(): Promise<unknown>;
  /** Housekeeping, to be called now and then. */
  maintain(): Promise<void>;
  /** Reads one moment of the database while the site goes on playing. */
  readonly readLive: BackupSource;
  close(): Promise<void>;
}
