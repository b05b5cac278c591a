import fs from "node:fs";
import type { Log } from "../log";
import { StartError } from "../start-error";
import type { SqlSession } from "./session";

// PostgreSQL cannot go on once it fails to write its log, so writing stops before the disk is full.

/** Far more than a busy site writes between two checks. */
export const RESERVE_MB = 64;
/** Less than the reserve, so that a site which has stopped writing can still be backed up. */
const TO_OPEN_MB = 20;
/** PostgreSQL's codes for a full disk, and for a write while read-only. */
const NO_ROOM_CODES = ["53100", "25006"];

export function freeMegabytes(folder: string): number {
  const { bavail, bsize } = fs.statfsSync(folder);
  return (bavail * bsize) / 2 ** 20;
}

export function requireDiskRoom(folder: string): void {
  if (freeMegabytes(folder) >= TO_OPEN_MB) return;
  throw new StartError(`The disk that holds ${folder} is full. Free ${RESERVE_MB} MB or more.`);
}

/** Gives a check that makes the database read-only while its disk is nearly full. */
export function roomGuard(session: SqlSession, folder: string, log: Log): () => Promise<boolean> {
  let hadRoom = true;
  return async () => {
    const hasRoom = freeMegabytes(folder) >= RESERVE_MB;
    if (hasRoom === hadRoom) return hasRoom;
    await session.runScript(`SET default_transaction_read_only = ${!hasRoom}`);
    hadRoom = hasRoom;
    if (hasRoom) log.warn({ folder }, "The disk has room again, and games go on.");
    else log.warn({ folder }, `The disk is full. Games wait until ${RESERVE_MB} MB is free.`);
    return hasRoom;
  };
}

interface DriverFailure {
  readonly cause?: { readonly originalCode?: string };
}

/** Prisma passes a driver's error on by itself, or inside one of its own. */
export function isOutOfRoom(error: unknown): boolean {
  const { meta }: { meta?: { driverAdapterError?: DriverFailure } } = Object(error);
  const { cause }: DriverFailure = meta?.driverAdapterError ?? Object(error);
  return NO_ROOM_CODES.includes(cause?.originalCode ?? "");
}
