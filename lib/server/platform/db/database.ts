import type { Log } from "../log";
import type { Settings } from "../settings";
import { systemCodeOf } from "../start-error";
import type { Driver } from "./driver";
import { openEmbedded, withEmbeddedSession } from "./embedded";
import { Prisma as Generated, PrismaClient } from "./generated/client";
import type { SqlSession } from "./session";
import { URGENT_MARK } from "./turnstile";
import { type StartTimer, watchedAdapter } from "./watched-adapter";

export type Prisma = PrismaClient;
/** The client, or a transaction on it. */
export type Queries = Generated.TransactionClient;

/** A piece of a statement, to go inside `$queryRaw`. */
export const { sql } = Generated;
export type Sql = Generated.Sql;
/** Begins a short statement that a shot waits for. On the embedded database it goes before all others. */
export const URGENT: Sql = Generated.raw(URGENT_MARK);

export interface Database extends Omit<Driver, "adapter"> {
  readonly prisma: Prisma;
}

const TRANSACTION_LIMIT_MS = 15_000;

/** Opens and migrates PostgreSQL if the settings name one, and the embedded database if not. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, "databaseUrl" | "dataDir">,
  log: Log,
  startTimer: StartTimer = () => () => {},
): Promise<Database> {
  const driver = databaseUrl
    ? await (await import("./postgres")).openPostgres(databaseUrl, log)
    : await openEmbedded(dataDir, log);
  const prisma = new PrismaClient({
    adapter: watchedAdapter(driver.adapter, log, startTimer),
    errorFormat: "minimal",
    // Prisma plans a query anew for each play time in it, and would keep a thousand of those.
    queryPlanCacheMaxSize: 200,
    transactionOptions: { maxWait: TRANSACTION_LIMIT_MS, timeout: TRANSACTION_LIMIT_MS },
  });
  return {
    prisma,
    channel: driver.channel,
    checkRoom: driver.checkRoom,
    maintain: driver.maintain,
    readLive: driver.readLive,
    async close() {
      await prisma.$disconnect();
      await driver.close();
    },
  };
}

/** For backups: one connection to the database as it is, with no migration applied. */
export async function withSession<T>(
  { databaseUrl, dataDir }: Pick<Settings, "databaseUrl" | "dataDir">,
  task: (session: SqlSession) => Promise<T>,
): Promise<T> {
  if (!databaseUrl) return withEmbeddedSession(dataDir, task);
  return (await import("./postgres")).withPostgresSession(databaseUrl, task);
}

/** The two adapters describe this error differently, and agree only on its code. */
export function isUniqueViolation(error: unknown): boolean {
  return systemCodeOf(error) === "P2002";
}

/** Our records are plain data, but Prisma's JSON type does not admit interfaces. */
export function asJson(record: object): Generated.InputJsonObject {
  return record as Generated.InputJsonObject;
}

/** Migrations keep stored JSON in today's shape, so it is not checked again. */
export function fromJson<Stored>(json: unknown): Stored {
  return json as Stored;
}
